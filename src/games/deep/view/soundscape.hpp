// What the deep sounds like between events: the water, the music's tension, and the fish's heart.
#pragma once

#include "audio/mixer.hpp"
#include "games/deep/rules/state.hpp"

namespace clew::deep {

class Soundscape {
 public:
  Soundscape(audio::Mixer& mixer, const State& state);

  void follow(const Config& config, const State& state, bool over, float dt);
  /// Each egg's chime is a step further up a scale.
  void chime(int32_t eggs);

 private:
  void hold(std::string_view sound, float gain, float pitch = 1);

  audio::Mixer& mixer_;
  /// 1 when an angler is seen, or in Homecoming when anything hunts, and fading after. No other sound gives a lure
  /// away.
  float fear_ = 0;
};

}  // namespace clew::deep
