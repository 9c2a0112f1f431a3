// Orthogonal maps of the Tiled editor, as XML (.tmx) and as JSON (.tmj).
#pragma once

#include <string>
#include <string_view>

#include "maze_files/options.hpp"

namespace clew::maze_files {

/// The walls are the filled tiles of one layer, and objects called "start" and "exit" mark the ends. An infinite map is
/// cut down to the tiles that its layers fill.
maze::Layout parse_tmx(std::string_view bytes, const ReadOptions& options);
maze::Layout parse_tmj(std::string_view bytes, const ReadOptions& options);

std::string format_tmx(const maze::Layout& layout, const WriteOptions& options);
std::string format_tmj(const maze::Layout& layout, const WriteOptions& options);

}  // namespace clew::maze_files
