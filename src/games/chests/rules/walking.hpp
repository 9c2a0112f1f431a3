// Arriving in a level, and getting about it.
#pragma once

#include "games/chests/rules/state.hpp"
#include "sim/input.hpp"

namespace clew::chests {

void begin_level(const Config& config, State& state, int32_t level);

/// Turns the head, and gives the move that the player means to make in this tick.
Point steer(const Config& config, Player& player, const sim::Input& input);
/// Where only walls and chests are in the way.
void walk_freely(const Config& config, State& state, const sim::Input& input);
/// Runs the clocks, and lowers the lids.
void pass_tick(State& state);

inline bool is_on_exit(const State& state) { return id_at(state.ids, maze::tile_at(state.player.at)) == Id::exit; }

}  // namespace clew::chests
