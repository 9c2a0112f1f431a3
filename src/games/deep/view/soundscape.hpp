// What the deep sounds like between events: the water, the music's tension, and the fish's heart.
#pragma once

#include "audio/mixer.hpp"
#include "games/deep/rules/state.hpp"

namespace clew::deep {

class Soundscape {
 public:
  Soundscape(audio::Mixer& mixer, const State& state);

  void follow(const Config& config, const State& state, bool over, float dt);
  /// In The Hunt, as the angler hears it: the heart that beats is still the fish's, once that is in sight.
  void follow_angler(const Config& config, const State& state, bool over, float dt);
  /// Each egg's chime is a step further up a scale.
  void chime(int32_t eggs);

 private:
  void update_fear(bool roused, bool over, float dt);
  /// The water round a swimmer, whose `velocity` is in blocks a tick.
  void hold_water(const Config& config, Point at, Point velocity, bool over);
  void hold(std::string_view sound, float gain, float pitch = 1);

  audio::Mixer& mixer_;
  /// 1 when an angler is seen, or in Homecoming when anything hunts, and fading after. No other sound gives a lure
  /// away.
  float fear_ = 0;
};

}  // namespace clew::deep
