// Opens walls of a chambered maze, so that it has more than one way round.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

/// The wall blocks that stand between two open chambers, row by row.
std::vector<Tile> partitions(const Walls& walls);

/// Opens `count` partitions at random, or all there are. Each makes one loop.
void open_loops(Walls& walls, int32_t count, Random& random);

}  // namespace clew::maze
