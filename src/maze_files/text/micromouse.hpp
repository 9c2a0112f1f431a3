// Micromouse mazes that list each cell's four walls: .num as text, and .maz as bytes. In both, y grows north.
#pragma once

#include <string_view>

#include "maze_files/inference.hpp"

namespace clew::maze_files {

/// Whether the text opens with lines of "x y N E S W".
bool is_cell_list(std::string_view text);
Reading read_cell_list(std::string_view text, const ReadOptions& options);

/// Whether these are a byte a cell for 16x16 or 32x32 cells, column by column.
bool is_maz(std::string_view bytes);
Reading parse_maz(std::string_view bytes, const ReadOptions& options);

}  // namespace clew::maze_files
