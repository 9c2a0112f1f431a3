// Finds a maze with a wall round it in a picture, trying each likely ink, outline and grid until one holds.
#pragma once

#include <optional>

#include "maze_files/inference.hpp"
#include "maze_files/pictures/palette.hpp"

namespace clew::maze_files {

struct FoundMaze {
  Reading reading;
  /// Its border is as thick as its other walls, and those are no thicker than its passages. A maze that is read with
  /// wall and floor the wrong way round is seldom so.
  bool is_well_built = false;
  bool has_margin = false;
};

/// Nothing where no grid holds. A grid that the options state is taken on trust. Throws for a page of several mazes.
std::optional<FoundMaze> find_maze(const Pixels& pixels, Shade walls, const ReadOptions& options);

}  // namespace clew::maze_files
