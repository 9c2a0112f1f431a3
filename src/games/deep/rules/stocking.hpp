// Puts the eggs and creatures in the maze, at the start and as the eggs bring more.
#pragma once

#include "games/deep/rules/state.hpp"

namespace clew::deep {

/// Eggs are spread out and clear of traps where there is room, and no enemy is near home.
State stock_reef(const Tuning& tuning, const Reef& reef, Random& random);

/// Brings in the enemies that are due, each where the fish cannot see it. Any that finds no such place stays due.
void reinforce(const Config& config, State& state);

}  // namespace clew::deep
