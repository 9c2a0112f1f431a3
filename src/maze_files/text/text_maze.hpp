// Mazes as text: letters for blocks, drawings of thin walls, and tables of numbers.
#pragma once

#include <string>
#include <string_view>

#include "maze_files/inference.hpp"

namespace clew::maze_files {

/// Words above and below the maze, blank lines and a shared indent are left out.
Reading parse_text_maze(std::string_view bytes, const ReadOptions& options);
std::string format_text_maze(const maze::Layout& layout, const WriteOptions& options);

}  // namespace clew::maze_files
