// What every maze guarantees, generated or a player's own.
#include "games/deep/rules/reef_generator.hpp"
#include "games/deep/tank.hpp"
#include "maze/backtracker.hpp"
#include "maze/distances.hpp"
#include "maze/sliding.hpp"
#include "maze/stats.hpp"
#include "support/errors.hpp"

namespace clew::deep {
namespace {

/// If home reaches every block and every block reaches home, all reach all.
void expect_nothing_cut_off(const Config& config) {
  const Reef& reef = config.reef;
  const auto flows_against = [&](Tile tile, Tile from, Tile to) {
    return reef.traps[tile].current && step(to, *reef.traps[tile].current) == from;
  };
  const auto allowed = [&](Tile from, Tile to) {
    return is_open(reef.walls, from) && is_open(reef.walls, to) && !flows_against(from, from, to) &&
           !flows_against(to, from, to);
  };
  const size_t open = open_tiles(reef.walls).size();
  maze::Flood flood;
  flood.spread(reef.walls.area(), reef.home, allowed, [](Tile) { return false; });
  EXPECT_EQ(flood.reached().size(), open);
  flood.spread(
      reef.walls.area(), reef.home, [&](Tile to, Tile from) { return allowed(from, to); }, [](Tile) { return false; });
  EXPECT_EQ(flood.reached().size(), open);
  EXPECT_EQ(eggs_left(config.start), 20);
  Rules::validate(config, config.start);
}

TEST(Reef, EveryEggAndHomeCanBeReachedFromEverywhereOn1000Seeds) {
  for (Seed seed = 1; seed <= 1000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_nothing_cut_off(Rules::configure(setup_of(seed)));
  }
}

TEST(TheReef, TheReefHasLoopsTrapsSpreadEggsAndNoEnemyNearHome) {
  for (Seed seed = 1; seed <= 100; ++seed) {
    SCOPED_TRACE(seed);
    const Tank tank(seed);
    const Reef& reef = tank.config.reef;
    EXPECT_EQ(reef.walls.area(), (maze::Area{0, 0, 27, 27}));
    EXPECT_GE(maze::stats_of(reef.walls).loops, 20);
    EXPECT_TRUE(std::ranges::any_of(reef.traps.cells, &Trap::kelp));
    EXPECT_TRUE(std::ranges::any_of(reef.traps.cells, [](Trap trap) { return trap.current.has_value(); }));
    EXPECT_EQ(tank.state.eggs.size(), 16);
    EXPECT_EQ(enemy_count(tank.state), 19);
    for (const Tile egg : tank.state.eggs) {
      const maze::Distances steps = distances_from(reef.walls, egg);
      EXPECT_EQ(std::ranges::count_if(tank.state.eggs, [&](Tile other) { return steps[other] < 4; }), 1);
    }
    const maze::Distances from_home = distances_from(reef.walls, reef.home);
    for (const Creature& it : tank.state.creatures) EXPECT_GE(from_home[maze::tile_at(it.at)], 7);
  }
}

TEST(Reef, NoTwoEelsCanStrikeAtTheSamePlace) {
  for (Seed seed = 1; seed <= 200; ++seed) {
    Tank tank(seed);
    std::vector<Creature>& eels = tank.state.creatures;
    std::erase_if(eels, [](const Creature& it) { return it.kind != Kind::eel; });
    const Fixed apart = tank.config.tuning.eel.dash.notice * 2;
    for (const Creature& eel : eels) {
      const auto is_near = [&](const Creature& other) { return within(eel.at, other.at, apart); };
      EXPECT_EQ(std::ranges::count_if(eels, is_near), 1) << seed;
    }
  }
}

void expect_angler_arrives(Seed seeds) {
  for (Seed seed = 1; seed <= seeds; ++seed) {
    Tank tank(seed);
    Random random{seed};
    std::erase_if(tank.state.creatures, [](const Creature& it) { return it.kind != Kind::angler; });
    const std::vector<Tile> open = open_tiles(tank.config.reef.walls);
    const Fixed off_middle = random.between(-0.35_fx, 0.35_fx);
    tank.fish().at = centre_of(random.pick(open)) + Point{off_middle, random.between(-0.35_fx, 0.35_fx)};
    tank.creature().at = centre_of(random.pick(open));
    tank.state.eggs = {{0, 0}};
    tank.state.collected = random.below(20);
    ASSERT_GT(tank.until<Hurt>({}, seconds(180)), 0) << seed;
  }
}

TEST(Angler, ReachesAStillFishFromAnywhere) { expect_angler_arrives(100); }
TEST(FullAngler, ReachesAStillFishFromAnywhereOn1000Seeds) { expect_angler_arrives(1000); }

bool overlaps_rock(const maze::Walls& walls, Point at, Fixed radius) {
  for (const Tile tile : maze::Area::around(maze::tile_at(at), 1)) {
    if (!is_open(walls, tile) && within(maze::offset_from_block(tile, at), {}, radius - 0.01_fx)) return true;
  }
  return false;
}

/// The fish is dropped beside one creature after another, so that there are hits, dashes and knocks.
void expect_all_stay_in_water(Seed seeds) {
  for (Seed seed = 1; seed <= seeds; ++seed) {
    Tank tank(seed);
    Random random{seed};
    for (Ticks tick = 0; tick < seconds(30); ++tick) {
      if (tick % 100 == 0) tank.fish() = {.at = centre_of(maze::tile_at(random.pick(tank.state.creatures).at))};
      tank.hold({every<Button>[tick / 20 % 4]}, 1);
      ASSERT_FALSE(overlaps_rock(tank.config.reef.walls, tank.fish().at, fish_radius)) << seed;
      for (const Creature& it : tank.state.creatures) {
        ASSERT_FALSE(overlaps_rock(tank.config.reef.walls, it.at, radius_of(it.kind))) << seed << name_of(it.kind);
      }
    }
    Rules::validate(tank.config, tank.state);
  }
}

TEST(Creatures, NeverEnterAWall) { expect_all_stay_in_water(8); }
TEST(FullCreatures, NeverEnterAWallOn1000Seeds) { expect_all_stay_in_water(1000); }

Config furnished(std::vector<std::string> rows) {
  sim::Setup setup = setup_of(5);
  setup.maze = std::move(rows);
  return Rules::configure(setup);
}

TEST(OwnMaze, AnyShapeIsFurnished) {
  Random random;
  expect_nothing_cut_off(furnished(to_rows(maze::carve_backtracker(11, 11, random))));
  expect_nothing_cut_off(furnished(to_rows(maze::carve_backtracker(largest_maze, largest_maze, random))));
  expect_nothing_cut_off(furnished({std::string(48, '.')}));
  expect_nothing_cut_off(furnished(std::vector<std::string>(7, ".......")));
}

TEST(OwnMaze, KeepsItsStartAndFillsWhatCannotBeReached) {
  const Config config = furnished({"...#" + std::string(50, '.') + "S"});
  EXPECT_EQ(config.reef.home, (Tile{54, 0}));
  EXPECT_FALSE(is_open(config.reef.walls, {1, 0}));
}

TEST(OwnMaze, OneTooSmallIsRefusedWithTheFigures) {
  EXPECT_EQ(test::error_of([] { furnished({"S..#" + std::string(60, '.')}); }),
            "the part of the maze that holds the start has 3 open blocks; Lantern Deep needs 48 or more for its eggs "
            "and creatures");
  EXPECT_NE(test::error_of([] { furnished({"###"}); }).find("has 0 open blocks"), std::string::npos);
}

TEST(Saves, ADamagedStateIsRefused) {
  const Tank tank(1);
  for (const auto damage : std::initializer_list<void (*)(State&)>{
           [](State& it) { it.fish.at = {}; }, [](State& it) { it.fish.velocity.x = {INT32_MIN}; },
           [](State& it) { it.creatures[3].post.y = {INT32_MAX}; }, [](State& it) { it.creatures[3].timer = -1; },
           [](State& it) { it.collected = 30; },
           [](State& it) {
             it.eggs[0] = {-5, 900};
           }}) {
    State state = tank.state;
    damage(state);
    EXPECT_THROW(Rules::validate(tank.config, state), Error);
  }
}

}  // namespace
}  // namespace clew::deep
