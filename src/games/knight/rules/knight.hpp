// The knight: buttons become steps, turns and attacks, and he picks up what he lands on.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight {

void move_knight(const Tuning& tuning, State& state, sim::Buttons buttons, Events& events);

/// Stands him at the start of a new floor.
void enter_floor(State& state, int32_t level, Floor floor);

/// Where the compass points, while it shows. In Descent it always does.
std::optional<Tile> compass(const State& state);

}  // namespace clew::knight
