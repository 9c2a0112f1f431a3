// Which hatchling a bot takes, by what the last reef was like for it.
#pragma once

#include "bots/limits.hpp"
#include "games/deep/rules/state.hpp"

namespace clew::deep {

struct Experience {
  Ticks doused = 0, in_kelp = 0, laden = 0, darting = 0;
  int32_t bites = 0, stings = 0;
  int32_t hp = 0;

  /// Once a tick.
  void note(const Config& config, const State& state);
};

/// A place in the open offer. A novice takes the first.
int32_t best_pick(bots::Skill skill, const State& state, const Experience& last);

}  // namespace clew::deep
