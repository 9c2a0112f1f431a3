// What every floor keeps to, on 2,000 seeds.
#include <set>

#include "games/knight/rig.hpp"
#include "games/knight/rules/floor_generator.hpp"
#include "maze/distances.hpp"

namespace clew::knight::test {
namespace {

using maze::Area;

constexpr Seed floor_seeds = 2000;

/// Stops at the first floor that fails.
void on_every_floor(auto&& check) {
  Config config = Rig().config;
  for (config.seed = 1; config.seed <= floor_seeds; ++config.seed) {
    for (int32_t level = 1; level <= 3; ++level) {
      check(generate_floor(config, level), level);
      ASSERT_FALSE(testing::Test::HasFailure()) << "seed " << config.seed << ", floor " << level;
    }
  }
}

/// The tiles of `area` that touch its edge.
std::vector<Tile> rim_of(const Area& area) {
  std::vector<Tile> rim;
  for (int32_t x = area.x; x < area.x + area.w; ++x) rim.insert(rim.end(), {{x, area.y}, {x, area.y + area.h - 1}});
  for (int32_t y = area.y + 1; y < area.y + area.h - 1; ++y)
    rim.insert(rim.end(), {{area.x, y}, {area.x + area.w - 1, y}});
  return rim;
}

int32_t enemies_where(const Floor& floor, auto&& fits) {
  return static_cast<int32_t>(std::ranges::count_if(floor.enemies, fits));
}

TEST(Rooms, AtMostEightWalledRoomsThatNeverOverlapStartAndStairsFirst) {
  std::set<size_t> counts;
  std::set<Tile> sizes;
  std::set<Tile> places;
  on_every_floor([&](const Floor& floor, int32_t /*level*/) {
    ASSERT_GE(floor.rooms.size(), 3U);
    EXPECT_TRUE(floor.rooms[0].contains(floor.start()));
    EXPECT_TRUE(floor.rooms[1].contains(floor.stairs()));
    for (const Area& room : floor.rooms) {
      for (const Tile tile : room) ASSERT_TRUE(is_open(floor.walls, tile));
      const std::vector<Tile> wall = rim_of(room.grown(1));
      const auto gaps = std::ranges::count_if(wall, [&](Tile tile) { return is_open(floor.walls, tile); });
      EXPECT_LE(2 * gaps, std::ssize(wall));
      EXPECT_EQ(std::ranges::count_if(floor.rooms, [&](const Area& it) { return it.overlaps(room.grown(1)); }), 1);
    }
    counts.insert(floor.rooms.size());
    sizes.insert({floor.rooms[2].w, floor.rooms[2].h});
    places.insert({floor.rooms[2].x, floor.rooms[2].y});
  });
  EXPECT_EQ(*counts.rbegin(), 8U);
  EXPECT_GT(sizes.size(), 20U);
  EXPECT_GT(places.size(), 400U);
  EXPECT_LT(*counts.begin(), 8U) << "a room that finds no place is left out";
  EXPECT_EQ(tries_per_room, 20);
}

TEST(Corridors, ThePerimeterIsFreeExceptAtTheStairsRoom) {
  on_every_floor([](const Floor& floor, int32_t /*level*/) {
    for (const Tile tile : rim_of(floor.walls.area())) {
      const bool stairs_wall = floor.rooms[1].grown(1).contains(tile) && !floor.rooms[1].contains(tile);
      ASSERT_NE(is_open(floor.walls, tile), stairs_wall);
    }
  });
}

TEST(Corridors, CorridorsAtRandomPlacesJoinTheRooms) {
  std::set<Tile> doorways;
  on_every_floor([&](const Floor& floor, int32_t /*level*/) {
    const maze::Distances distances = distances_from(floor.walls, floor.start());
    for (const Area& room : floor.rooms) EXPECT_NE(distances[room.centre()], maze::unreachable);
    const Area& room = floor.rooms[2];
    if (room.w != 5 || room.h != 5) return;
    for (const Tile tile : rim_of(room.grown(1))) {
      if (is_open(floor.walls, tile)) doorways.insert(tile - room.centre());
    }
  });
  EXPECT_EQ(doorways.size(), 20U) << "anywhere in a wall but its corners";
}

TEST(Potions, EachRoomHoldsOnePotionAndNothingSharesATile) {
  std::set<Tile> potion_places;
  std::set<Tile> enemy_places;
  on_every_floor([&](const Floor& floor, int32_t /*level*/) {
    EXPECT_EQ(floor.potions.size(), floor.rooms.size());
    for (const Area& room : floor.rooms)
      EXPECT_EQ(std::ranges::count_if(floor.potions, [&](Tile tile) { return room.contains(tile); }), 1);
    std::vector<Tile> taken = floor.potions;
    taken.insert(taken.end(), {floor.start(), floor.stairs(), floor.door, floor.key});
    for (const Enemy& enemy : floor.enemies) taken.push_back(enemy.body.tile);
    for (const Tile tile : taken) ASSERT_TRUE(is_open(floor.walls, tile) && std::ranges::count(taken, tile) == 1);
    potion_places.insert(floor.potions[0] - floor.start());
    enemy_places.insert(floor.enemies[0].body.tile);
  });
  EXPECT_EQ(potion_places.size(), 24U) << "every tile of the largest start room but the start";
  EXPECT_GT(enemy_places.size(), 600U);
}

TEST(Enemies, EnemiesNumberRoomsPlusFloorLessOneWithWizardsAtTheStairs) {
  int32_t ants = 0;
  int32_t roamers = 0;
  on_every_floor([&](const Floor& floor, int32_t level) {
    const auto guards = [&](const Enemy& it) { return floor.rooms[1].contains(it.body.tile); };
    const auto is_ant = [](const Enemy& it) { return it.kind == EnemyKind::ant; };
    const int32_t outside = enemies_where(floor, std::not_fn(guards));
    EXPECT_EQ(outside, std::ssize(floor.rooms) + level - 1);
    EXPECT_EQ(enemies_where(floor, guards), level == 3 ? 2 : 1);
    EXPECT_EQ(enemies_where(floor, [&](const Enemy& it) { return guards(it) && is_ant(it); }), 0);
    if (floor.rooms.size() == 8) {
      EXPECT_EQ(std::ssize(floor.enemies), (std::array{9, 10, 12}[level - 1]));
    }
    if (level == 1) {
      EXPECT_EQ(enemies_where(floor, is_ant), outside);
    } else {
      ants += enemies_where(floor, is_ant);
      roamers += outside;
    }
  });
  EXPECT_NEAR(static_cast<double>(ants) / roamers, 0.6, 0.01);
}

TEST(AFloor, TheDoorIsTheOnlyWayIntoTheStairsRoomAndAllElseIsReachedWithoutIt) {
  on_every_floor([](const Floor& floor, int32_t /*level*/) {
    EXPECT_TRUE(is_connected(floor.walls));
    maze::Walls locked = floor.walls;
    locked[floor.door] = maze::Block::wall;
    const maze::Distances distances = distances_from(locked, floor.start());
    const std::vector<Tile> open = open_tiles(locked);
    EXPECT_TRUE(std::ranges::all_of(
        open, [&](Tile tile) { return (distances[tile] == maze::unreachable) == floor.rooms[1].contains(tile); }));
  });
}

TEST(AFloor, TheKeyIsInARandomRoomAndNoEnemyStartsNearTheKnight) {
  on_every_floor([](const Floor& floor, int32_t /*level*/) {
    EXPECT_TRUE(std::any_of(floor.rooms.begin() + 2, floor.rooms.end(),
                            [&](const Area& room) { return room.contains(floor.key); }));
    EXPECT_EQ(enemies_where(floor, [&](const Enemy& it) { return chebyshev(it.body.tile, floor.start()) <= 5; }), 0);
  });
}

TEST(Floors, HowOnePlaysNeverChangesTheNext) {
  Rig hasty(5);
  Rig slow(5);
  slow.play(seconds(20));
  hasty.take_the_stairs();
  slow.take_the_stairs();
  EXPECT_EQ(Rules::report(hasty.config, hasty.state).at("entities"),
            Rules::report(slow.config, slow.state).at("entities"));
  EXPECT_EQ(hasty.floor().walls, slow.floor().walls);
}

}  // namespace
}  // namespace clew::knight::test
