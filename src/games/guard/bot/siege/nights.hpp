// What a bot does with a night of the siege, knowing what the plan shows of tomorrow.
#pragma once

#include "games/guard/bot/tactics.hpp"
#include "games/guard/rules/state.hpp"

namespace clew::guard::siege {

/// The choice of its next job, or of sleep.
int32_t choose_job(const Tactics& tactics, const SiegeTuning& tuning, const Siege& siege);

/// The novice takes the first card, the regular player has favourites, and the expert weighs each against tomorrow.
int32_t pick_gift(bots::Skill skill, const State& state);

}  // namespace clew::guard::siege
