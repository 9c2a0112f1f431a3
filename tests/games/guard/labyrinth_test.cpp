// What every day's maze guarantees.
#include <set>

#include "games/guard/rig.hpp"

namespace clew::guard::test {
namespace {

bool is_walkable(const maze::Walls& walls, const Path& path) {
  const auto is_broken = [&](Tile from, Tile to) { return manhattan(from, to) != 1 || !is_open(walls, to); };
  return std::ranges::adjacent_find(path, is_broken) == path.end();
}

void check_maze(const Labyrinth& maze, const Day& day) {
  ASSERT_TRUE(is_connected(maze.walls));
  for (int32_t gate = 0; gate < gate_count; ++gate) {
    ASSERT_FALSE(maze.walls.area().grown(-1).contains(maze.gates[gate]));
    ASSERT_EQ(std::set(maze.routes[gate].begin(), maze.routes[gate].end()).size(), 4U);
    for (const Path& route : maze.routes[gate]) {
      ASSERT_TRUE(route.front() == maze.gates[gate] && route.back() == maze.centre() && is_walkable(maze.walls, route));
    }
  }
  std::set<Tile> places;
  for (int32_t spot = 0; spot < spot_count; ++spot) places.insert(maze.spot(spot));
  places.insert(maze.springs.begin(), maze.springs.end());
  for (const Crop& crop : day.crops) places.insert(crop.lying.begin(), crop.lying.end());
  ASSERT_EQ(places.size(), 8U + 4U + 3U + 3U);
  for (const Tile place : places) ASSERT_GT(maze.from_her[place], 0);
  ASSERT_GE(maze.cracks.size(), 4U);
  for (const Tile crack : maze.cracks) ASSERT_FALSE(is_open(maze.walls, crack));
  for (const Passage& passage : maze.passages)
    ASSERT_GT(maze.from_her[passage.mouths[0]], maze.from_her[passage.mouths[1]]);
  for (const Landmark& landmark : maze.landmarks) ASSERT_FALSE(is_open(maze.walls, landmark.tile));
}

void check_growth(const Labyrinth& old, const Labyrinth& maze) {
  int changed = 0;
  for (const Tile tile : old.walls.area()) {
    changed += old.walls[tile] != maze.walls[tile + maze.centre() - old.centre()] ? 1 : 0;
  }
  ASSERT_GT(changed, 0);
  ASSERT_LT(changed, std::ssize(old.walls.cells) / 10);
}

void check_mazes(Seed seeds) {
  int grapes = 0;
  int usual = 0;
  for (Seed seed = 1; seed <= seeds; ++seed) {
    Rig rig(seed, 1, Mode::hardship);
    for (int32_t& day = rig.state.level; day <= story_days; ++day) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", day " << day);
      dawn(rig.config, rig.state);
      check_maze(rig.maze(), rig.day());
      if (day > 1) check_growth(rig.config.maze_of(day - 1), rig.maze());
      ASSERT_EQ(rig.maze().passages.empty(), day < first_day_of_passages);
      if (day >= first_day_of_passages) continue;
      for (const Tile grape : rig.day().crops[index_of(Fruit::grapes)].lying) {
        const double trip_seconds = 2 * rig.maze().from_her[grape] / 3.5;
        usual += trip_seconds >= 8.5 && trip_seconds <= 14.5 ? 1 : 0;
        ++grapes;
      }
    }
  }
  EXPECT_GT(usual, grapes * 3 / 4);
  EXPECT_LT(usual, grapes);
}

/// Walls break while they walk, and some stay broken overnight.
void check_nobody_is_stuck(Seed seeds) {
  for (Seed seed = 1; seed <= seeds; ++seed) {
    Rig rig = Rig::quiet(seed);
    rig.config.tuning.admirers.snare_percent = {5};
    Random random{seed};
    for (int32_t day = 1; day <= story_days; ++day) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", day " << day);
      for (int32_t index = 0; index < 16; ++index) rig.admit(random.pick(every<Kind>), index / 4, index % 4);
      for (const Tile crack : rig.maze().cracks) {
        if (random.chance(2, 3)) rig.dash_at(crack);
      }
      Rules::validate(rig.config, rig.state);
      const auto has_arrived = [](const Admirer& it) {
        return it.doing == Doing::kneeling || it.doing == Doing::waiting;
      };
      const auto all_arrived = [&] { return std::ranges::all_of(rig.day().admirers, has_arrived); };
      ASSERT_LT(rig.idle_until(all_arrived, seconds(900)), seconds(900));
      Rules::validate(rig.config, rig.state);
      if (day < story_days) pass_night(rig.config, rig.state);
    }
  }
}

TEST(Labyrinth, GrowsFromDayOneToFourAndFromFourToSeven) {
  const Rig rig;
  EXPECT_EQ(rig.config.maze_of(1).walls.width, 25);
  EXPECT_GT(rig.config.maze_of(4).walls.width, 25);
  EXPECT_GT(rig.config.maze_of(7).walls.width, rig.config.maze_of(4).walls.width);
}

TEST(Labyrinth, EveryDayHasItsGatesRoutesSpotsAndFood) { check_mazes(40); }
TEST(FullLabyrinth, EveryDayHasItsGatesRoutesSpotsAndFood) { check_mazes(500); }

TEST(Labyrinth, NoAdmirerIsEverStuck) { check_nobody_is_stuck(3); }
TEST(FullLabyrinth, NoAdmirerIsEverStuck) { check_nobody_is_stuck(500); }

TEST(Labyrinth, EndlessKeepsItsGuaranteesToTheLastNewMaze) {
  Rig rig(9, 1, Mode::endless);
  rig.config.mode = Mode::hardship;
  for (int32_t& day = rig.state.level; day <= last_new_maze + 2; ++day) {
    dawn(rig.config, rig.state);
    check_maze(rig.maze(), rig.day());
  }
}

}  // namespace
}  // namespace clew::guard::test
