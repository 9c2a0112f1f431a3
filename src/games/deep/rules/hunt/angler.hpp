// The angler's side of The Hunt: it swims, lies still, lunges and bites.
#pragma once

#include "games/deep/rules/events.hpp"

namespace clew::deep {

/// Never from the anemone: every string must come home, so it would not need to leave it.
bool can_lunge(const Config& config, const Creature& angler);
/// Not in a current, nor by the anemone.
bool can_lie_at(const Config& config, Tile tile);

void play_angler(const Config& config, State& state, const sim::Input& input, Events& events);
void land_bite(const Config& config, State& state, Events& events);

}  // namespace clew::deep
