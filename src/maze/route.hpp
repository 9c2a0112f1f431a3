// A shortest way as the solvers give it, and the solver for side-by-side steps.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/distances.hpp"

namespace clew::maze {

struct Route {
  /// Both ends, and blocks between them from each of which the next lies in a straight or diagonal line.
  std::vector<Tile> corners;
  /// The length is `straight` plus `diagonal` times the square root of 2.
  int32_t straight = 0;
  int32_t diagonal = 0;

  static Route through(std::vector<Tile> corners);
  /// Every block on the way.
  Path blocks() const;
};

/// One step along each axis on which `to` differs from `from`.
constexpr Tile stride_towards(Tile from, Tile to) {
  return {(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

/// To the nearest of `goals` in side-by-side steps. Unlike a Flood it takes a byte a block, and so suits the largest
/// maps.
std::optional<Route> straight_route(const Walls& walls, Tile from, std::span<const Tile> goals);

}  // namespace clew::maze
