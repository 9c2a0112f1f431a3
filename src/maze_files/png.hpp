// Mazes as PNG pictures.
#pragma once

#include <string>
#include <string_view>

#include "maze_files/options.hpp"

namespace clew::maze_files {

/// Dark is wall, and what is transparent is floor. Unless the options or the file say, a block is the largest square of
/// pixels that the whole picture is made of. The exact colours that format_png gives a start and an exit mark them.
maze::Layout parse_png(std::string_view bytes, const ReadOptions& options);
std::string format_png(const maze::Layout& layout, const WriteOptions& options);

}  // namespace clew::maze_files
