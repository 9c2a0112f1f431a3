#include "games/knight/rules/floor_generator.hpp"

#include <algorithm>

#include "games/knight/rules/corridors.hpp"
#include "maze/rooms.hpp"

namespace clew::knight {
namespace {

using maze::Area;

/// A wall, a corridor and a wall.
constexpr int32_t room_spacing = 3;

std::vector<Area> place_rooms(int32_t size, maze::RoomSizes sizes, Random& random) {
  const auto side = [&] { return random.between(std::max(sizes.smallest, 4), std::min(sizes.largest, 5)); };
  const int32_t start_side = side();
  const int32_t stairs_side = side();
  std::vector<Area> rooms{{0, size - start_side, start_side, start_side},
                          {size - stairs_side, 0, stairs_side, stairs_side}};
  const Area inside_the_edge_wall = Area{0, 0, size, size}.grown(-2);
  for (int32_t room = 2; room < most_rooms; ++room) {
    const auto placed = place_room(inside_the_edge_wall, rooms, sizes, room_spacing, tries_per_room, random);
    if (placed) rooms.push_back(*placed);
  }
  return rooms;
}

maze::Walls hollow_out(int32_t size, const std::vector<Area>& rooms) {
  maze::Walls walls = maze::Walls::filled(size, size, maze::Block::floor);
  fill(walls, walls.area().grown(-1), maze::Block::wall);
  fill(walls, rooms[1].grown(1), maze::Block::wall);
  for (const Area& room : rooms) fill(walls, room, maze::Block::floor);
  return walls;
}

/// Hands out random tiles, each once.
class Places {
 public:
  Places(const Floor& floor, Random& random) : free_(open_tiles(floor.walls)) {
    std::erase_if(free_,
                  [&](Tile tile) { return tile == floor.start() || tile == floor.stairs() || tile == floor.door; });
    random.shuffle(free_);
  }

  template <class Fits>
  std::optional<Tile> take(Fits&& fits) {
    const auto found = std::ranges::find_if(free_, fits);
    if (found == free_.end()) return std::nullopt;
    const Tile tile = *found;
    free_.erase(found);
    return tile;
  }

  /// The smallest room has more tiles than it is ever asked for.
  Tile take_in(const Area& room) {
    return take([&](Tile tile) { return room.contains(tile); }).value_or(room.centre());
  }

 private:
  std::vector<Tile> free_;
};

void add_enemy(Floor& floor, int32_t level, EnemyKind kind, Tile tile, Random& random) {
  constexpr int32_t ids_per_floor = 100;
  const int32_t id = level * ids_per_floor + static_cast<int32_t>(floor.enemies.size());
  floor.enemies.push_back({.id = id, .kind = kind, .body = {tile, random.pick(maze::directions)}});
}

void place_enemies(Floor& floor, const FloorTuning& tuning, int32_t level, Places& places, Random& random) {
  const Area stairs_room = floor.rooms[1];
  const auto allowed = [&](Tile tile) {
    return !stairs_room.contains(tile) && chebyshev(tile, floor.start()) > tuning.safe_distance;
  };
  const auto in_a_room = [&](Tile tile) {
    return allowed(tile) && std::ranges::any_of(floor.rooms, [&](const Area& room) { return room.contains(tile); });
  };
  for (int32_t left = static_cast<int32_t>(floor.rooms.size()) + level - 1; left > 0; --left) {
    const EnemyKind kind = level == 1 || random.chance(3, 5) ? EnemyKind::ant : EnemyKind::wizard;
    std::optional<Tile> tile;
    if (random.chance(tuning.enemies_in_rooms_percent, 100)) tile = places.take(in_a_room);
    if (!tile) tile = places.take(allowed);
    if (tile) add_enemy(floor, level, kind, *tile, random);
  }
  for (int32_t left = level == last_floor ? 2 : 1; left > 0; --left) {
    add_enemy(floor, level, EnemyKind::wizard, places.take_in(stairs_room), random);
  }
}

}  // namespace

Floor generate_floor(const Config& config, int32_t level) {
  if (config.drawn) return *config.drawn;
  const FloorTuning& tuning = config.tuning.floor;
  Random random = Random::stream(config.seed, "level", level);
  const int32_t size = floor_sizes[level - 1];

  Floor floor;
  floor.rooms = place_rooms(size, {tuning.smallest_room, tuning.largest_room + level - 1}, random);
  floor.walls = hollow_out(size, floor.rooms);
  floor.door = dig_corridors(floor.walls, floor.rooms, tuning, random);

  Places places(floor, random);
  const auto random_rooms = static_cast<int32_t>(floor.rooms.size()) - 2;
  floor.key = places.take_in(floor.rooms[random_rooms > 0 ? 2 + random.below(random_rooms) : 0]);
  for (const Area& room : floor.rooms) floor.potions.push_back(places.take_in(room));
  place_enemies(floor, tuning, level, places, random);
  return floor;
}

}  // namespace clew::knight
