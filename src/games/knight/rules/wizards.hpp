// Wizards stand and throw, and their balls fly.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight {

/// The direction of the knight, if he is within `range` along a clear row or column.
std::optional<Direction> line_of_fire(const State& state, Tile from, int32_t range);

void move_wizard(const WizardTuning& tuning, State& state, Enemy& wizard, Events& events);
void move_balls(const Tuning& tuning, State& state, Events& events);

}  // namespace clew::knight
