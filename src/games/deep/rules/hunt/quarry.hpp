// The fish's side of The Hunt: its string, its flare and its wake.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// The share of its speed that its string leaves the fish.
Fixed laden_pace(const Tuning& tuning, const State& state);

void play_fish(const Config& config, State& state, const sim::Input& input, Events& events);

/// Hits by the reef's own creatures, each of which the angler feels.
void land_stings(const Config& config, State& state, Events& events);

}  // namespace clew::deep
