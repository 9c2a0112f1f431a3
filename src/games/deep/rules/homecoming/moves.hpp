// What the fish does in Homecoming besides swimming: it douses its lantern, and darts.
#pragma once

#include "games/deep/rules/events.hpp"
#include "sim/input.hpp"

namespace clew::deep {

/// The share of its usual speed that the string and the dark leave the fish.
Fixed pace_of(const Tuning& tuning, const State& state);
bool can_dart(const Tuning& tuning, const State& state);

void move_fish(const Config& config, State& state, const sim::Input& input, Events& events);

}  // namespace clew::deep
