// Generators of perfect mazes. Like the backtracker's, their chambers are the blocks with odd x and odd y, and their
// sizes are odd and at least 3.
#pragma once

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

/// Grows from one chamber by a random one of those beside it: many short dead ends.
Walls carve_prim(int32_t width, int32_t height, Random& random);

/// Opens partitions in random order wherever they join two parts.
Walls carve_kruskal(int32_t width, int32_t height, Random& random);

/// Joins loop-erased random walks: every perfect maze is as likely as any other.
Walls carve_wilson(int32_t width, int32_t height, Random& random);

/// Works a row at a time.
Walls carve_eller(int32_t width, int32_t height, Random& random);

/// Goes on from the newest chamber half the time, and from a random one otherwise.
Walls carve_growing_tree(int32_t width, int32_t height, Random& random);

/// Splits a room with a wall that has one door, and then each half: long straight walls.
Walls carve_division(int32_t width, int32_t height, Random& random);

}  // namespace clew::maze
