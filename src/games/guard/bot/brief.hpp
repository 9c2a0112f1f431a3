// How a trial's goal and medals change what a bot does.
#pragma once

#include "games/guard/bot/tactics.hpp"
#include "games/guard/rules/state.hpp"
#include "sim/trial.hpp"

namespace clew::guard {

/// The novice plays for bronze, and the others for gold.
Tactics briefed(Tactics tactics, const sim::Trial& trial, const State& state);

}  // namespace clew::guard
