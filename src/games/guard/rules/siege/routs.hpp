// Routs: whom a roar starts running, whom they frighten in turn, and what each is worth.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard::siege {

/// A rout's multiplier rises by one for each so many that it has scared.
constexpr int32_t scared_per_multiple = 4;
constexpr int32_t most_multiple = 10;

/// For the next one to be scared.
constexpr int32_t multiplier_of(int32_t scared) { return std::min(1 + scared / scared_per_multiple, most_multiple); }

/// Before the breath is taken.
void begin_roar(Turn& turn);
/// Whom a roar of this radius reaches.
void sound_roar(Turn& turn, Fixed radius);

/// Starts a rout with no roar. Whether he took fright: one with nerve left does not.
bool startle(Turn& turn, Admirer& admirer, Point from);

/// Whoever flees frightens those that he runs into.
void spread_panic(Turn& turn);

}  // namespace clew::guard::siege
