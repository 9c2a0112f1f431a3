#include "games/guard/view/cues.hpp"

namespace clew::guard {

void play_deed(stage::Effects& effects, bool is_own, const stage::Cue& cue, Vec2 at, const std::string& words) {
  if (is_own) return effects.play(cue, at, words);
  const auto sound = cue.sounds.empty() ? cue.sound_there : std::optional(cue.sounds.front());
  effects.play({.sound_there = sound, .bursts = cue.bursts, .words = cue.words}, at, words);
}

}  // namespace clew::guard
