// What a bot makes of a trial's goal and medals.
#pragma once

#include "bots/limits.hpp"
#include "sim/game.hpp"

namespace clew::chests {

/// Whether a trial still asks for chests to be opened with the key in hand. A novice reads only the goal.
bool wants_more_chests(const sim::Game& game, bots::Skill skill);

}  // namespace clew::chests
