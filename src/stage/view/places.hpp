// Between the maze's whole blocks and the picture's places.
#pragma once

#include "maze/tile.hpp"
#include "render/math.hpp"

namespace clew::maze {

inline Vec2 place_of(Tile tile) { return {tile.x, tile.y}; }

}  // namespace clew::maze

namespace clew {

/// The inverse of `along`.
inline float heading_along(Vec2 way) { return std::atan2(way.x, -way.y); }

}  // namespace clew
