// Turns a place to go, or a chest to open, into a stick, a turn and a click.
#pragma once

#include "games/chests/rules/state.hpp"
#include "sim/input.hpp"

namespace clew::chests {

/// `next` is beside the player's block, or that block itself. The head turns no faster than a hand on a mouse.
sim::Input walk_to(const Player& player, Tile next);

/// Walks up to a chest in the next block, faces it, and clicks when the crosshair says so.
sim::Input reach_for(const Config& config, const State& state, Tile chest);

}  // namespace clew::chests
