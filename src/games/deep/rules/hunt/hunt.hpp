// The Hunt: two halves on one reef, in which the seats are the fish and the angler by turns.
#pragma once

#include "games/deep/rules/events.hpp"
#include "sim/game.hpp"

namespace clew::deep {

/// Makes a match of a reef that has been stocked.
void begin_hunt(Config& config);
void step_hunt(const Config& config, State& state, const sim::Inputs& inputs, Events& events);

/// What the half's clock shows.
Ticks ticks_left(const Tuning& tuning, const Hunt& hunt);

sim::Tally tally_hunt(const State& state);
void add_hunt_state(const Config& config, const State& state, Value& report);

}  // namespace clew::deep
