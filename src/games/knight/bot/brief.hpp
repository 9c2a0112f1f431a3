// How a bot changes its ways on reading a trial's goal and medals.
#pragma once

#include "games/knight/bot/tactics.hpp"
#include "games/knight/rules/tuning.hpp"
#include "sim/trial.hpp"

namespace clew::knight {

/// A novice reads only the goal.
Tactics briefed(Tactics tactics, const Tuning& tuning, const sim::Trial& trial);

}  // namespace clew::knight
