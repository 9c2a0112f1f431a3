// Mazes as text: a letter a block, or a drawing of posts and walls.
#pragma once

#include <string>
#include <string_view>

#include "maze_files/options.hpp"

namespace clew::maze_files {

/// Words above and below the maze, blank lines and a shared indent are left out.
maze::Layout parse_text_maze(std::string_view bytes, const ReadOptions& options);
std::string format_text_maze(const maze::Layout& layout, const WriteOptions& options);

}  // namespace clew::maze_files
