// Reads the blocks of a picture off a grid, and rejects a grid that the picture does not bear out.
#pragma once

#include <optional>

#include "maze_files/pictures/palette.hpp"
#include "maze_files/pictures/ruling.hpp"

namespace clew::maze_files {

struct RuledPicture {
  const Pixels& pixels;
  const Palette& palette;
  /// A wall for each pixel of ink.
  const maze::Walls& inked;
  const Ruling& across;
  const Ruling& down;

  /// Walls are lines between cells, and not blocks like the passages.
  bool has_thin_walls() const { return across.wall + down.wall < 0.6 * (across.passage + down.passage); }
};

struct Sampled {
  maze::Layout layout;
  /// Every block was plainly wall or plainly floor.
  bool is_clear = true;
  bool has_answer = false;
};

/// Unless it is `trusting`, it stops at the first unclear block.
Sampled sample(const RuledPicture& picture, bool trusting);

}  // namespace clew::maze_files
