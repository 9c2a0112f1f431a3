// The first phase of a level: a maze of paths and walls.
#pragma once

#include "games/chests/rules/growth.hpp"

namespace clew::chests {

/// Its paths are connected, and it has the plan's loops and one dead end more than the plan's chests. Where there are
/// loops, a third of the dead ends, and two at least, lie on islands.
Ids carve_maze(const Plan& plan, Random random);

/// The dead ends whose walls do not join the outer wall, so that a hand on that never leads to them.
std::vector<Tile> dead_ends_on_islands(const maze::Walls& walls);

}  // namespace clew::chests
