// The torch, which burns down.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/state.hpp"

namespace clew::chests {

/// In seconds, when the torch is said to be low.
constexpr int32_t low_oil = 20;

/// The oil that a tick takes, after so many doublings.
int32_t burn_rate(const Config& config, const Riddles& riddles, int32_t doublings);
/// At the plain rate, rounded up.
inline int32_t seconds_of_oil(const Riddles& riddles) { return (riddles.oil + oil_a_second - 1) / oil_a_second; }

/// What the torch cannot hold is lost.
void add_oil(const Config& config, Riddles& riddles, int32_t seconds);
void burn_torch(const Config& config, Riddles& riddles, bool walking, Events& events);

}  // namespace clew::chests
