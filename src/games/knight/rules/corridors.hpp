// Joins a floor's rooms by corridors that go round every room's wall.
#pragma once

#include <vector>

#include "games/knight/rules/state.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight {

/// Returns the door: the one opening that is made in the wall of `rooms[1]`.
Tile dig_corridors(maze::Walls& walls, const std::vector<maze::Area>& rooms, const FloorTuning& tuning, Random& random);

}  // namespace clew::knight
