#include "maze/rooms.hpp"

#include <algorithm>

namespace clew::maze {

std::optional<Area> place_room(const Area& bounds, std::span<const Area> taken, RoomSizes sizes, int32_t spacing,
                               int32_t tries, Random& random) {
  for (int32_t attempt = 0; attempt < tries; ++attempt) {
    Area room;
    room.w = std::min(random.between(sizes.smallest, sizes.largest), bounds.w);
    room.h = std::min(random.between(sizes.smallest, sizes.largest), bounds.h);
    room.x = bounds.x + random.between(0, bounds.w - room.w);
    room.y = bounds.y + random.between(0, bounds.h - room.h);
    const Area claimed = room.grown(spacing);
    if (std::ranges::none_of(taken, [&](const Area& other) { return claimed.overlaps(other); })) return room;
  }
  return std::nullopt;
}

Tile random_tile(const Area& area, Random& random) {
  const int32_t x = area.x + random.below(area.w);
  return {x, area.y + random.below(area.h)};
}

void fill(Walls& walls, const Area& area, Block block) {
  for (const Tile tile : area.clipped(walls.area())) walls[tile] = block;
}

void dig_corridor(Walls& walls, Tile from, Tile to, bool row_first) {
  const Tile bend = row_first ? Tile{to.x, from.y} : Tile{from.x, to.y};
  for (const Tile end : {from, to}) {
    fill(walls, {std::min(end.x, bend.x), std::min(end.y, bend.y), gap(end.x, bend.x) + 1, gap(end.y, bend.y) + 1},
         Block::floor);
  }
}

}  // namespace clew::maze
