#include "maze/dungeon.hpp"

#include <algorithm>

#include "maze/backtracker.hpp"
#include "maze/braiding.hpp"
#include "maze/chambers.hpp"
#include "maze/rooms.hpp"

namespace clew::maze {
namespace {

constexpr int32_t sector_side = 10;
constexpr RoomSizes room_sizes{3, 8};

/// Sectors share the walls between them, so no two rooms touch.
Grid<Area> place_rooms(int32_t width, int32_t height, Random& random) {
  auto rooms = Grid<Area>::filled(std::max(1, width / sector_side), std::max(1, height / sector_side));
  const auto corner = [&](Tile sector) {
    return Tile{sector.x * (width - 1) / rooms.width, sector.y * (height - 1) / rooms.height};
  };
  for (const Tile sector : rooms.area()) {
    const Tile from = corner(sector) + Tile{1, 1};
    const Tile size = corner(sector + Tile{1, 1}) - from;
    rooms[sector] = *place_room({from.x, from.y, size.x, size.y}, {}, room_sizes, 0, 1, random);
  }
  return rooms;
}

}  // namespace

Walls carve_dungeon(int32_t width, int32_t height, Fixed braid_share, Random& random) {
  const Grid<Area> rooms = place_rooms(width, height, random);
  Walls plan = carve_backtracker(2 * rooms.width + 1, 2 * rooms.height + 1, random);
  braid(plan, braid_share, random);

  Walls walls = Walls::filled(width, height, Block::wall);
  for (const Tile sector : rooms.area()) {
    fill(walls, rooms[sector], Block::floor);
    for (const Direction direction : {Direction::east, Direction::south}) {
      if (!is_open(plan, step(chamber_at(sector.x, sector.y), direction))) continue;
      dig_corridor(walls, rooms[sector].centre(), rooms[step(sector, direction)].centre(), random.chance(1, 2));
    }
  }
  return walls;
}

}  // namespace clew::maze
