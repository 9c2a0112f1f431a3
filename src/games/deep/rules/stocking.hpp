// Puts the eggs and creatures in the maze, at the start and as the eggs bring more.
#pragma once

#include "games/deep/rules/state.hpp"

namespace clew::deep {

Creature& add_creature(const Reef& reef, State& state, Kind kind, Tile tile, Random& random);

/// Eggs are spread out and clear of traps where there is room, and no enemy is near home. Homecoming adds its own
/// hunters.
State stock_reef(const Tuning& tuning, const Reef& reef, Random& random);

/// Brings in the enemies that are due, each where the fish cannot see it. Any that finds no such place stays due.
void reinforce(const Config& config, State& state);

}  // namespace clew::deep
