// The recursive backtracker, which makes long winding passages.
#pragma once

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

/// A perfect maze inside a border. Its chambers are the blocks with odd x and odd y; sizes are odd and at least 3.
Walls carve_backtracker(int32_t width, int32_t height, Random& random);

}  // namespace clew::maze
