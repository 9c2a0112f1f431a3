// Finds where on a page a maze may lie: inside the margin, apart from the captions, and within any frame.
#pragma once

#include <vector>

#include "maze/walls.hpp"

namespace clew::maze_files {

struct Outline {
  /// From the outer edge of one border wall to that of the other. In pixels.
  maze::Area box;
  /// It holds all of the picture's ink.
  bool is_whole = false;
  /// It lies inside a frame.
  bool is_inner = false;
  /// The largest part that was left out, where it is of a like size and may be another maze. Otherwise empty.
  maze::Area rival;
};

/// The widest first. `inked` has a wall for each pixel of ink.
std::vector<Outline> find_outlines(const maze::Walls& inked, maze::Area within);

}  // namespace clew::maze_files
