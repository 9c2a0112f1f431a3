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

struct ReadOptions {
  /// The Tiled layer that holds the walls. Empty for the one named "walls" or "collision".
  std::string layer;
  /// A picture's pixels a block, or 0 to tell from the picture.
  int32_t scale = 0;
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

}  // namespace clew::maze_files
