// Walled, rectangular rooms and the corridors that join them.
#pragma once

#include <optional>
#include <span>

#include "core/random.hpp"
#include "maze/walls.hpp"

namespace clew::maze {

struct RoomSizes {
  int32_t smallest;
  int32_t largest;
};

/// The floor of a room of random size inside `bounds`, with at least `spacing` blocks between it and each of `taken`.
/// Nothing if `tries` random places all fail.
std::optional<Area> place_room(const Area& bounds, std::span<const Area> taken, RoomSizes sizes, int32_t spacing,
                               int32_t tries, Random& random);

Tile random_tile(const Area& area, Random& random);

void fill(Walls& walls, const Area& area, Block block);

/// Digs from one block to another with a single bend: first along the row, or first along the column.
void dig_corridor(Walls& walls, Tile from, Tile to, bool row_first);

}  // namespace clew::maze
