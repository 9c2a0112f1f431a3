// How a bot of Riddles keeps its feet on ice, and keeps out of the warden's way.
#pragma once

#include "games/chests/rules/state.hpp"
#include "sim/input.hpp"

namespace clew::chests {

/// As `walk_to`, but steering from where the ice is about to carry it.
sim::Input skate_to(const Config& config, const State& state, Tile next);

/// Where to go in place of `next` while the warden is about to walk there. His lantern and his footprints show that.
std::optional<Tile> dodge_warden(const Config& config, const State& state, Tile next);

}  // namespace clew::chests
