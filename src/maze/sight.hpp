// What walls hide.
#pragma once

#include <cstdint>

#include "maze/walls.hpp"

namespace clew::maze {

/// Whether the straight line between two points crosses no block that `is_solid`. The blocks at its ends do not count,
/// so a wall can be seen. A line through a corner passes unless both blocks beside the corner are solid.
template <class IsSolid>
bool line_is_clear(Point from, Point to, IsSolid&& is_solid) {
  Tile at = tile_at(from);
  const Tile end = tile_at(to);
  const Tile stride{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
  const int64_t span_x = abs(to.x - from.x).raw;
  const int64_t span_y = abs(to.y - from.y).raw;
  const Point offset = from - centre_of(at);
  int64_t to_edge_x = Fixed::one / 2 - stride.x * offset.x.raw;
  int64_t to_edge_y = Fixed::one / 2 - stride.y * offset.y.raw;
  while (at != end) {
    const int64_t x_later = to_edge_x * span_y - to_edge_y * span_x;
    const bool cross_x = at.x != end.x && (at.y == end.y || x_later <= 0);
    const bool cross_y = at.y != end.y && (at.x == end.x || x_later >= 0);
    if (cross_x && cross_y && is_solid(Tile{at.x + stride.x, at.y}) && is_solid(Tile{at.x, at.y + stride.y})) {
      return false;
    }
    if (cross_x) {
      at.x += stride.x;
      to_edge_x += Fixed::one;
    }
    if (cross_y) {
      at.y += stride.y;
      to_edge_y += Fixed::one;
    }
    if (at != end && is_solid(at)) return false;
  }
  return true;
}

inline bool can_see(const Walls& walls, Point from, Point to) {
  return line_is_clear(from, to, [&](Tile tile) { return !is_open(walls, tile); });
}

inline bool can_see(const Walls& walls, Tile from, Tile to) { return can_see(walls, centre_of(from), centre_of(to)); }

}  // namespace clew::maze
