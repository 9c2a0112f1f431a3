// The explorer, who has no route, and the chalk marks that all explorers share.
#pragma once

#include "games/guard/rules/state.hpp"

namespace clew::guard {

/// Writes down the ways from the block that he stands on, and marks it if all but one of them end blind.
void chalk_block(const Labyrinth& maze, const maze::Walls& walls, maze::Grid<Chalk>& chalk, Tile tile);

/// His next block: along the shortest walked way to the court if there is one, or else towards the nearest block that
/// no explorer has walked. He is given no walls, so all that he knows is the chalk, and where the pagoda's roof is.
Tile explore(const maze::Grid<Chalk>& chalk, Tile from, Tile roof, Random& random);

}  // namespace clew::guard
