// The array of ids that is a level.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "maze/walls.hpp"

namespace clew::chests {

using maze::Direction;
using maze::Tile;

/// In the order of their numbers, 0 to 6.
CLEW_ENUM(Id, path, wall, chest, opened, key, start, exit)

using Ids = maze::Grid<Id>;

constexpr bool is_chest(Id id) { return id == Id::chest || id == Id::opened || id == Id::key; }
constexpr bool is_solid(Id id) { return id == Id::wall || is_chest(id); }

/// Beyond the edge there is only wall.
inline Id id_at(const Ids& ids, Tile tile) { return ids.at_or(tile, Id::wall); }

inline int32_t count_of(const Ids& ids, Id id) { return static_cast<int32_t>(std::ranges::count(ids.cells, id)); }

/// Row by row.
inline std::vector<Tile> tiles_with(const Ids& ids, Id id) {
  std::vector<Tile> tiles;
  for (const Tile tile : ids.area()) {
    if (ids[tile] == id) tiles.push_back(tile);
  }
  return tiles;
}

/// Of a dead end, and so the way that its chest faces.
inline Direction way_out(const Ids& ids, Tile dead_end) {
  return std::ranges::max(maze::directions, {},
                          [&](Direction way) { return id_at(ids, step(dead_end, way)) != Id::wall; });
}

constexpr int32_t quarters = 4;

/// North-west, north-east, south-west or south-east, from 0. Each has its own stone.
template <class Cell>
int32_t quarter_of(const maze::Grid<Cell>& map, Tile tile) {
  return (2 * tile.x >= map.width ? 1 : 0) + (2 * tile.y >= map.height ? 2 : 0);
}

/// Chests stand on floor.
inline maze::Walls walls_of(const Ids& ids) {
  maze::Walls walls = maze::Walls::like(ids);
  for (const Tile tile : ids.area()) walls[tile] = ids[tile] == Id::wall ? maze::Block::wall : maze::Block::floor;
  return walls;
}

inline Ids ids_of(const maze::Walls& walls) {
  Ids ids = Ids::like(walls);
  for (const Tile tile : walls.area()) ids[tile] = is_open(walls, tile) ? Id::path : Id::wall;
  return ids;
}

}  // namespace clew::chests
