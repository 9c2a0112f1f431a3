// Pits and snares. Whoever steps in either is caught, but admirers know where their snares are.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard {

/// Small enough that a player can edge round a trap at a corner.
constexpr Fixed trap_radius = 0.26_fx;

/// There are none before their day, in the court, on a spring, at a secret door or on top of another.
bool can_set_trap(const Turn& turn, Tile tile);
void set_trap(Turn& turn, Tile tile, Side by);
int32_t count_traps(const Day& day, Side by);

/// For how long a trap on this block catches someone who steps on it; 0 where there is none.
Ticks spring_trap(Turn& turn, Tile tile, Side who);

/// Whether the Minotaur, by where he has walked, shows admirers that this is a place for a snare.
bool is_worth_a_snare(const Turn& turn, Tile tile);
void leave_trail(Turn& turn);
bool has_snare(const Day& day, Tile tile);

void age_traps(Day& day);

}  // namespace clew::guard
