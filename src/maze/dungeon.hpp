// A map of rooms and corridors, of any size.
#pragma once

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

/// One room in each sector of the map, joined as the chambers of a maze are. `braid_share` is the chance that a room
/// with one corridor gets a second.
Walls carve_dungeon(int32_t width, int32_t height, Fixed braid_share, Random& random);

}  // namespace clew::maze
