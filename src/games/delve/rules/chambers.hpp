// Turns any maze of blocks into one of chambers and doorways.
#pragma once

#include "maze/walls.hpp"

namespace clew::delve {

/// A maze that is already drawn as chambers keeps its shape; in any other, each open block becomes a chamber. The
/// result has a start, and its marks are on chambers. Throws an Error for a maze with no floor.
maze::Layout as_chambers(const maze::Layout& layout);

}  // namespace clew::delve
