// How levels are made, how they grow, and what becomes of a player's own maze.
#include <set>

#include "games/chests/rig.hpp"
#include "games/chests/rules/landmarks.hpp"
#include "maze/stats.hpp"
#include "support/errors.hpp"

namespace clew::chests::test {
namespace {

void check_levels(Seed seeds) {
  Config config = Rig().config;
  for (config.seed = 1; config.seed <= seeds; ++config.seed) {
    for (int32_t level = 1; level <= 40; ++level) {
      SCOPED_TRACE("seed " + std::to_string(config.seed) + ", level " + std::to_string(level));
      const Plan plan = plan_of(config, level);
      const Ids ids = make_level(config, level);
      const maze::Walls walls = walls_of(ids);
      const maze::Stats stats = maze::stats_of(walls);
      ASSERT_EQ(stats.components, 1);
      ASSERT_EQ(ids.width, plan.side);
      ASSERT_EQ(stats.loops, level >= 3 ? plan.side / 2 : 0);
      ASSERT_GE(dead_ends_on_islands(walls).size(), level >= 3 ? 2U : 0U);
      for (const Id one : {Id::key, Id::exit, Id::start}) ASSERT_EQ(count_of(ids, one), 1);
      ASSERT_EQ(count_of(ids, Id::chest), plan.chests - 1);
      ASSERT_EQ(stats.dead_ends, plan.chests + 1);
      for (const Tile end : dead_ends(walls)) ASSERT_TRUE(is_chest(ids[end]) || ids[end] == Id::exit);
    }
  }
}

TEST(Levels, EveryLevelIsConnectedWithOneKeyExitAndStartAndOnlyItsDeadEndsHoldChests) { check_levels(8); }
TEST(FullLevels, EveryLevelIsConnectedWithOneKeyExitAndStartAndOnlyItsDeadEndsHoldChests) { check_levels(1000); }

TEST(Levels, ALevelIsMadeByFivePureFunctionsInARow) {
  const Config config = Rig(7).config;
  const auto stream = [](std::string_view phase) { return Random::stream(7, phase, 4); };
  const auto changes = [](const Ids& from, const Ids& to) {
    std::multiset<std::pair<Id, Id>> found;
    for (const Tile tile : from.area()) {
      if (from[tile] != to[tile]) found.emplace(from[tile], to[tile]);
    }
    return found;
  };
  using Changes = std::multiset<std::pair<Id, Id>>;
  const Ids carved = carve_maze(plan_of(config, 4), stream("maze"));
  EXPECT_EQ(count_of(carved, Id::path) + count_of(carved, Id::wall), carved.width * carved.height);
  const Ids stocked = place_chests(carved);
  EXPECT_EQ(tiles_with(stocked, Id::chest), dead_ends(walls_of(carved)));
  const Ids keyed = hide_key(stocked, stream("key"));
  EXPECT_EQ(changes(stocked, keyed), (Changes{{Id::chest, Id::key}}));
  const Ids opened_up = place_exit(keyed, stream("exit"));
  EXPECT_EQ(changes(keyed, opened_up), (Changes{{Id::chest, Id::exit}}));
  const Ids whole = place_start(opened_up, stream("start"));
  EXPECT_EQ(changes(opened_up, whole), (Changes{{Id::path, Id::start}}));
  EXPECT_EQ(whole, make_level(config, 4));
}

TEST(Levels, EachLevelIsLargerOrHasMoreChestsUpToTheLargestAndThereIsNoLast) {
  const Config config = Rig().config;
  EXPECT_EQ(plan_of(config, 1), (Plan{9, 3, 0}));
  for (int32_t level = 2; level <= 325; ++level) {
    EXPECT_GE(plan_of(config, level).side, plan_of(config, level - 1).side);
    EXPECT_GT(plan_of(config, level).chests, plan_of(config, level - 1).chests);
  }
  EXPECT_EQ(plan_of(config, 325), (Plan{largest_side, 348, 40}));
  EXPECT_EQ(plan_of(config, 100'000), plan_of(config, 325));
  EXPECT_NE(make_level(config, 100'000), make_level(config, 100'001));
}

TEST(Landmarks, StandAtJunctionsAreAllDifferentAndThinOut) {
  Config config = Rig().config;
  for (config.seed = 1; config.seed <= 20; ++config.seed) {
    const maze::Walls walls = walls_of(make_level(config, 5));
    const auto is_junction = [&](Tile tile) { return ways_from(walls, tile) >= 3; };
    const std::vector<Landmark> all = place_landmarks(config, 1, walls);
    EXPECT_EQ(std::ssize(all), std::ranges::count_if(open_tiles(walls), is_junction));
    std::set<std::pair<Feature, Hue>> looks;
    for (const Landmark& it : all) {
      EXPECT_TRUE(is_junction(it.at));
      EXPECT_TRUE(!needs_wall(it.feature) || !is_open(walls, step(it.at, it.wall)));
      EXPECT_TRUE(looks.emplace(it.feature, it.hue).second);
    }
    EXPECT_LT(place_landmarks(config, 5, walls).size(), all.size());
    EXPECT_LT(place_landmarks(config, 10, walls).size(), place_landmarks(config, 5, walls).size());
  }
}

std::string refusal_of(const std::vector<std::string>& rows) {
  sim::Setup setup = setup_of(1);
  return clew::test::error_of([&] { catalog::apply_maze(definition(), setup, rows); });
}

TEST(OwnMaze, IsRefusedWithAReason) {
  EXPECT_EQ(refusal_of({"#####", "#...#", "#####"}), "2 dead ends; Once Only needs 3");
  EXPECT_EQ(refusal_of({"###", "###"}), "0 dead ends; Once Only needs 3");
  EXPECT_EQ(refusal_of({"S.#...", "###.#.", "##..#."}),
            "2 dead ends in the part that holds the start; Once Only needs 3");
  EXPECT_NE(refusal_of({std::string(largest_own_maze + 1, '.')}).find("129"), std::string::npos);
}

TEST(OwnMaze, IsTheFirstLevelWithItsMarksAndLargerOnesFollow) {
  sim::Setup setup = setup_of(1);
  catalog::apply_maze(definition(), setup, {"S..........E#.", "##.##.##.#####"});
  const Config config = Rules::configure(setup);
  const Ids ids = make_level(config, 1);
  EXPECT_EQ((ids[{1, 0}]), Id::start);
  EXPECT_EQ((ids[{11, 0}]), Id::exit);
  EXPECT_EQ((ids[{13, 0}]), Id::wall);
  EXPECT_EQ(count_of(ids, Id::chest) + count_of(ids, Id::key), 4);
  EXPECT_GE(plan_of(config, 2).side, 14);
  EXPECT_GT(plan_of(config, 3).chests, plan_of(config, 2).chests);
}

}  // namespace
}  // namespace clew::chests::test
