// The pedlar between levels, who sells one ware a visit.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"

namespace clew::chests {

int32_t price_of(const Config& config, Ware ware);
/// What `save` adds to the purse and the score.
int32_t interest_on(const Config& config, int32_t purse);
/// From this level to the goal.
int32_t levels_left_with(const Config& config, const State& state, Hazard hazard);

/// Two wares that the player can pay for and could still use, and then `save`.
void open_shop(const Config& config, State& state, Events& events);
void buy(const Config& config, State& state, Ware ware, Events& events);

}  // namespace clew::chests
