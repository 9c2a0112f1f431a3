// How a player's body moves among the walls.
#pragma once

#include <optional>

#include "games/guard/rules/labyrinth.hpp"

namespace clew::guard {

/// The compass direction that `way` is within 27 degrees of.
inline std::optional<Direction> straight(Point way) {
  if (abs(way.x) > abs(way.y) * 2) return way.x.raw > 0 ? Direction::east : Direction::west;
  if (abs(way.y) > abs(way.x) * 2) return way.y.raw > 0 ? Direction::south : Direction::north;
  return std::nullopt;
}

/// A sideways push that lines a body up with an opening which it would otherwise clip or just miss.
Point nudge(Point at, Point move, const auto& blocks) {
  // How far past an opening's edge it may be and still be steered in.
  constexpr Fixed corner_grace = 0.3_fx;
  const std::optional<Direction> ahead = straight(move);
  if (!ahead) return {};
  const Tile here = maze::tile_at(at);
  const Direction right = turned(*ahead, 1);
  const Fixed aside = dot(at - centre_of(here), centre_of(step(Tile{}, right)));
  const Tile lean = step(Tile{}, aside.raw > 0 ? right : opposite(right));
  const bool straight_on = !blocks(step(here, *ahead));
  const bool beside = !blocks(step(here + lean, *ahead));
  const Fixed push = length(move) * 0.7_fx;
  if (straight_on && !beside) return centre_of(lean) * -std::clamp(abs(aside) - 0.08_fx, 0_fx, push);
  if (!straight_on && beside && !blocks(here + lean) && abs(aside) > 0.5_fx - corner_grace) {
    return centre_of(lean) * push;
  }
  return {};
}

/// Whether a cracked wall still stands on this block.
inline bool is_cracked(const Labyrinth& maze, const maze::Walls& walls, Tile tile) {
  return !is_open(walls, tile) && std::ranges::count(maze.cracks, tile) > 0;
}

}  // namespace clew::guard
