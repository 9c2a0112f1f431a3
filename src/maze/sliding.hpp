// Moves a round body among square blocks: it slides along walls and rolls round corners.
#pragma once

#include <algorithm>

#include "maze/walls.hpp"

namespace clew::maze {

/// From the nearest point of a block to `point`; zero inside it.
inline Point offset_from_block(Tile block, Point point) {
  const Point offset = point - centre_of(block);
  return offset - Point{std::clamp(offset.x, -0.5_fx, 0.5_fx), std::clamp(offset.y, -0.5_fx, 0.5_fx)};
}

/// Where a body ends up after `move`. `radius` is above zero and under half a block; `from` is not inside a solid
/// block.
template <class IsSolid>
Point slide(Point from, Point move, Fixed radius, IsSolid&& is_solid) {
  // Strides shorter than the radius can never carry the centre into a block.
  const Fixed reach = abs(move.x) + abs(move.y);
  const int32_t strides = reach < radius ? 1 : 1 + reach.raw / radius.raw;
  const Point each = strides == 1 ? move : move / strides;
  Point at = from;
  for (int32_t stride = 0; stride < strides; ++stride) {
    at += each;
    const Tile here = tile_at(at);
    const Point off_centre = at - centre_of(here);
    if (std::max(abs(off_centre.x), abs(off_centre.y)) + radius < 0.5_fx) continue;
    const Tile near{off_centre.x.raw < 0 ? -1 : 1, off_centre.y.raw < 0 ? -1 : 1};
    for (const Tile side : {Tile{near.x, 0}, Tile{0, near.y}, near}) {
      if (!is_solid(here + side)) continue;
      const Point away = offset_from_block(here + side, at);
      if (within(away, {}, radius)) at += with_length(away, radius) - away;
    }
  }
  return at;
}

inline Point slide(const Walls& walls, Point from, Point move, Fixed radius) {
  return slide(from, move, radius, [&](Tile tile) { return !is_open(walls, tile); });
}

}  // namespace clew::maze
