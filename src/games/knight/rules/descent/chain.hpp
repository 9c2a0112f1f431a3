// The chain of kills, and the time and points that it earns.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight::descent {

/// Points grow with the chain up to this length.
constexpr int32_t most_paid_links = 10;
constexpr int32_t links_per_nectar = 6;
constexpr int32_t links_for_fury = 5;
constexpr int32_t links_per_spore = 3;

/// An award shrinks with each floor, and never takes the clock past its most. Gives what is left of it after shrinking.
Ticks award_time(const ClockFigures& clock, State& state, Ticks ticks);
void add_link(const ClockFigures& clock, State& state, EnemyKind kind, Cause cause, Tile at, Events& events);
void end_chain(Run& run, bool broken, Events& events);

}  // namespace clew::knight::descent
