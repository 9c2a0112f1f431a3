// Figures that describe a maze, all counted in blocks that join side by side.
#pragma once

#include "maze/walls.hpp"

namespace clew::maze {

struct Stats {
  int32_t width = 0;
  int32_t height = 0;
  int32_t open = 0;
  /// Parts of the floor with no way between them.
  int32_t components = 0;
  int32_t dead_ends = 0;
  /// How many joins between open blocks could be cut without parting any. Four open blocks in a square are one loop.
  int32_t loops = 0;
  CLEW_FIELDS(width, height, open, components, dead_ends, loops)

  bool operator==(const Stats&) const = default;
};

Stats stats_of(const Walls& walls);

}  // namespace clew::maze
