#include <gtest/gtest.h>

#include "maze/backtracker.hpp"
#include "maze/distances.hpp"
#include "maze/loops.hpp"
#include "maze/sight.hpp"
#include "maze/sliding.hpp"

namespace clew::maze {
namespace {

const Walls hook = from_rows({"#####", "#...#", "###.#", "#...#", "#####"}).walls;

TEST(Distances, FollowThePassages) {
  EXPECT_EQ(distances_from(hook, Tile{1, 1})[(Tile{1, 3})], 6);
  EXPECT_EQ(shortest_path(hook, {2, 1}, {3, 2}), (Path{{2, 1}, {3, 1}, {3, 2}}));
  EXPECT_TRUE(shortest_path(hook, {1, 1}, {0, 0}).empty());
  EXPECT_EQ(dead_ends(hook), (Path{{1, 1}, {1, 3}}));
  EXPECT_FALSE(is_connected(from_rows({".#."}).walls));
}

TEST(Sight, StopsAtWallsButShowsThem) {
  EXPECT_TRUE(can_see(hook, Tile{1, 1}, Tile{4, 1}));
  EXPECT_FALSE(can_see(hook, Tile{1, 1}, Tile{1, 3}));
  EXPECT_FALSE(can_see(from_rows({".#", "#."}).walls, Tile{0, 0}, Tile{1, 1}));
}

TEST(Sliding, NeverEntersAWall) {
  Random random{3};
  Walls walls = carve_backtracker(9, 9, random);
  open_loops(walls, 5, random);
  Point at = centre_of({1, 1});
  for (int move = 0; move < 20000; ++move) {
    const Fixed across = random.between(-0.6_fx, 0.6_fx);
    at = slide(walls, at, {across, random.between(-0.6_fx, 0.6_fx)}, 0.25_fx);
    for (const Tile tile : Area::around(tile_at(at), 1)) {
      ASSERT_TRUE(is_open(walls, tile) || length(offset_from_block(tile, at)) > 0.249_fx) << move;
    }
  }
}

TEST(Sliding, KeepsThePartOfAMoveThatRunsAlongAWall) {
  const Point at = slide(hook, {1_fx, 0.75_fx}, {0.125_fx, -0.0625_fx}, 0.25_fx);
  EXPECT_EQ(at, (Point{1.125_fx, 0.75_fx}));
}

}  // namespace
}  // namespace clew::maze
