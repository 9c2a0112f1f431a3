// How a trial's goal and medals change a bot's habits.
#pragma once

#include "games/deep/bot/homecoming/habits.hpp"
#include "sim/trial.hpp"

namespace clew::deep {

/// A novice reads only the goal.
Habits briefed(Habits habits, const sim::Trial& trial);

}  // namespace clew::deep
