// Turns the dead ends of a chambered maze into loops.
#pragma once

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

/// Opens each dead end with a chance of `share`, into another dead end where there is one beside it. A share of 1
/// leaves none, unless the maze is a single corridor.
void braid(Walls& walls, Fixed share, Random& random);

}  // namespace clew::maze
