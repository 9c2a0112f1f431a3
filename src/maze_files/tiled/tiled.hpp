// Orthogonal maps of the Tiled editor, as XML (.tmx) and as JSON (.tmj).
#pragma once

#include <string>
#include <string_view>

#include "maze_files/inference.hpp"

namespace clew::maze_files {

/// The walls are the filled tiles of one layer, and objects called "start" and "exit" mark the ends. An infinite map is
/// cut down to the tiles that its layers fill.
Reading parse_tmx(std::string_view bytes, const ReadOptions& options);
Reading parse_tmj(std::string_view bytes, const ReadOptions& options);

/// The picture of the wall's tile, which a .tmx file holds and a .tmj file names.
constexpr std::string_view wall_tile_file = "clew-wall.png";
std::string wall_tile_picture();

std::string format_tmx(const maze::Layout& layout, const WriteOptions& options);
std::string format_tmj(const maze::Layout& layout, const WriteOptions& options);

}  // namespace clew::maze_files
