// What the deep sounds like between events: the water, the music's tension, and the fish's heart.
#pragma once

#include "audio/mixer.hpp"
#include "games/deep/rules/state.hpp"

namespace clew::deep {

class Soundscape {
 public:
  explicit Soundscape(audio::Mixer& mixer);

  void follow(const Config& config, const State& state, bool over, float dt);
  /// Each egg's chime is a step further up a scale.
  void chime(int32_t eggs);

 private:
  void hold(std::string_view sound, float gain, float pitch = 1);

  audio::Mixer& mixer_;
  /// 1 when an angler is seen, and fading after. An unseen one makes no sound, which would give its lure away.
  float fear_ = 0;
};

}  // namespace clew::deep
