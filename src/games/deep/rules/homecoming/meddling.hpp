// How creatures get in each other's way, and which touches therefore hurt the fish.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

constexpr Fixed cloud_radius = 1.2_fx;
constexpr Ticks cloud_ticks = seconds(5);

/// Eels and vents stun hunters, and ink blinds them.
void meddle(const Config& config, State& state, Events& events);

void land_homecoming_hits(const Config& config, State& state, Events& events);

}  // namespace clew::deep
