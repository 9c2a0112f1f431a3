// The choices and limits that the readers and writers of maze files share.
#pragma once

#include <cstdint>
#include <string>

#include "content/files.hpp"
#include "maze/distances.hpp"

namespace clew::maze_files {

/// In blocks, and for a picture in pixels too.
constexpr int32_t largest_side = 8192;
/// Enough for the largest maze as a Tiled map with a few layers.
constexpr size_t largest_maze_file = 512 * content::megabyte;

/// In letters.
constexpr size_t widest_block = 4;

/// What is left empty or 0 is told from the file.
struct ReadOptions {
  /// The Tiled layer that holds the walls.
  std::string layer;
  /// The wall's letter or digit in text, "dark" or "light" in a picture, or its tiles' numbers in a Tiled map.
  std::string wall;
  /// A text's letters a block.
  int32_t letters = 0;
  /// A picture's pixels a block. The picture is then taken whole, margin and all.
  int32_t scale = 0;
  /// How many cells between thin walls, or else how many blocks, a picture's maze has across and down.
  maze::Tile cells;
  maze::Tile grid;
  /// Two gaps in the border are the ends of a maze that marks none.
  bool doors = true;
  /// A wider or higher maze is refused before its blocks are read.
  int32_t largest = largest_side;
};

CLEW_ENUM(TextStyle, blocks, drawing)
CLEW_ENUM(LayerEncoding, csv, base64, zlib, gzip, zstd)

struct WriteOptions {
  TextStyle style = TextStyle::blocks;
  LayerEncoding encoding = LayerEncoding::zlib;
  /// A picture's pixels a block, or 0 for a size that suits a screen.
  int32_t scale = 0;
  /// Drawn on a picture.
  maze::Path solution;
  /// Colours a picture's floor, unless it is empty.
  maze::Distances heat;
};

/// Throws unless both sides are from 1 to `options.largest`.
void check_size(int64_t width, int64_t height, const ReadOptions& options, int line = 0);
/// For rows that are still being counted.
void check_row_count(int64_t rows, int32_t largest, int line);

}  // namespace clew::maze_files
