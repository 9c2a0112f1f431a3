// Makes a maze of any size by a named algorithm.
#pragma once

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

CLEW_ENUM(Algorithm, backtracker, prim, kruskal, wilson, eller, growing_tree, division, rooms)

constexpr int32_t smallest_side = 3;

struct Recipe {
  Algorithm algorithm = Algorithm::backtracker;
  /// In blocks, border included. An even size thickens the east or south border.
  int32_t width = smallest_side;
  int32_t height = smallest_side;
  /// The chance, from 0 to 1, that a dead end is opened into a loop.
  Fixed braid;
};

/// All its floor is connected, and inside a border. The start is at the north-west and the exit at the south-east.
/// Without braiding, every algorithm but `rooms` leaves exactly one way between any two blocks.
Layout generate(const Recipe& recipe, Random& random);

}  // namespace clew::maze
