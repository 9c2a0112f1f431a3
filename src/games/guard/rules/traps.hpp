// Pits and snares. Whoever steps in either is caught.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// There are none before their day, in the court, on a spring, at a secret door or on top of another.
bool can_set_trap(const Turn& turn, Tile tile);
void set_trap(Turn& turn, Tile tile, Side by);
int32_t count_traps(const Day& day, Side by);

/// For how long a trap on this block catches someone who steps on it; 0 where there is none.
Ticks spring_trap(Turn& turn, Tile tile, Side who);

void age_traps(Day& day);

}  // namespace clew::guard
