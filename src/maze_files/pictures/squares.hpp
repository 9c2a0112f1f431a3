// Reads a picture whole, as squares of pixels that are each dark or light.
#pragma once

#include "maze_files/pictures/palette.hpp"

namespace clew::maze_files {

/// The side of the largest squares that are each all dark or all light.
int32_t largest_square(const Pixels& pixels);

/// The exact colours that format_png gives a start and an exit mark them.
maze::Layout read_squares(const Pixels& pixels, int32_t side, Shade walls, const ReadOptions& options);

/// Whether much of the floor lies beside a wall, as it does where a passage is a block or two wide.
bool has_narrow_passages(const maze::Walls& walls);

/// Whether blocks this fine make a map, as against the pixels of a drawing whose grid was missed.
bool looks_like_a_map(const maze::Walls& walls);

}  // namespace clew::maze_files
