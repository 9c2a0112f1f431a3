// What the generators share: the chambers of a maze, which are the blocks with odd x and odd y.
#pragma once

#include <array>
#include <optional>

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

constexpr Tile chamber_at(int32_t column, int32_t row) { return {2 * column + 1, 2 * row + 1}; }

inline Tile random_chamber(const Walls& walls, Random& random) {
  const int32_t column = random.below(walls.width / 2);
  return chamber_at(column, random.below(walls.height / 2));
}

/// The way to a random one of the neighbouring chambers that `suits(chamber, direction)`, if any does.
template <class Suits>
std::optional<Direction> pick_neighbour(const Walls& walls, Tile chamber, Random& random, Suits&& suits) {
  std::array<Direction, 4> found{};
  int32_t count = 0;
  for (const Direction direction : directions) {
    const Tile next = step(chamber, direction, 2);
    if (walls.contains(next) && suits(next, direction)) found[count++] = direction;
  }
  if (count == 0) return std::nullopt;
  return found[random.below(count)];
}

/// Opens a chamber, its neighbour and the partition between them. Returns the neighbour.
inline Tile join_chambers(Walls& walls, Tile chamber, Direction direction) {
  for (const int32_t count : {0, 1, 2}) walls[step(chamber, direction, count)] = Block::floor;
  return step(chamber, direction, 2);
}

}  // namespace clew::maze
