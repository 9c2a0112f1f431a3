// A maze as blocks of wall and floor, and what can be told from a block's neighbours.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maze/grid.hpp"

namespace clew::maze {

CLEW_ENUM(Block, floor, wall)

using Walls = Grid<Block>;

/// Beyond the edge there is only wall.
inline bool is_open(const Walls& walls, Tile tile) { return walls.at_or(tile, Block::wall) == Block::floor; }

/// How many of the four neighbours are open.
int ways_from(const Walls& walls, Tile tile);

/// Both come row by row. A dead end is an open block with one open neighbour.
std::vector<Tile> open_tiles(const Walls& walls);
std::vector<Tile> dead_ends(const Walls& walls);

/// '#' for a wall and '.' for floor.
std::vector<std::string> to_rows(const Walls& walls);

/// A maze with the ends that its maker marked.
struct Layout {
  Walls walls;
  std::optional<Tile> start;
  std::vector<Tile> exits;

  bool operator==(const Layout&) const = default;
};

/// Rows of equal length: '#' is a wall, 'S' the start, 'E' an exit, and anything else floor.
Layout from_rows(const std::vector<std::string>& rows);
std::vector<std::string> to_rows(const Layout& layout);

}  // namespace clew::maze
