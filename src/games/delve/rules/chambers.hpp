// Turns any maze of blocks into one of chambers and doorways.
#pragma once

#include "maze/walls.hpp"

namespace clew::delve {

/// A maze that is already drawn as chambers keeps its shape; in any other, each open block becomes a chamber. The
/// result has a start, and its marks are on chambers. Throws an Error for a maze with no floor.
maze::Layout as_chambers(const maze::Layout& layout);
/// Where an open block of `walls` is in that result. None for a doorway.
std::optional<maze::Tile> chamber_of_block(const maze::Walls& walls, maze::Tile block);

}  // namespace clew::delve
