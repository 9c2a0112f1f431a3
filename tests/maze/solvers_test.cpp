#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <set>

#include "maze/diagonal_solver.hpp"
#include "maze/rooms.hpp"

namespace clew::maze {
namespace {

bool can_step(const Walls& walls, Tile from, Tile to) {
  return chebyshev(from, to) == 1 && is_open(walls, to) && is_open(walls, {from.x, to.y}) &&
         is_open(walls, {to.x, from.y});
}

/// Dijkstra's search, as plain as it can be.
Grid<double> lengths_from(const Walls& walls, Tile from) {
  auto lengths = Grid<double>::like(walls, HUGE_VAL);
  std::set<std::pair<double, Tile>> waiting;
  if (is_open(walls, from)) waiting.insert({lengths[from] = 0, from});
  while (!waiting.empty()) {
    const auto [length, here] = waiting.extract(waiting.begin()).value();
    for (const Tile next : Area::around(here, 1)) {
      const double longer = length + std::sqrt(manhattan(here, next));
      if (can_step(walls, here, next) && longer < lengths[next] - 1e-9) waiting.insert({lengths[next] = longer, next});
    }
  }
  return lengths;
}

/// From nearly open to broken into pieces, and often more than a word of bits wide or high.
Walls scattered(Random& random) {
  const int32_t long_side = random.between(1, 140);
  const int32_t short_side = random.between(1, 24);
  Walls walls = random.chance(1, 2) ? Walls::filled(long_side, short_side) : Walls::filled(short_side, long_side);
  const int32_t percent = random.pick(std::array{1, 5, 15, 25, 35});
  for (Block& block : walls.cells) block = random.chance(percent, 100) ? Block::wall : Block::floor;
  return walls;
}

void expect_walkable(const Walls& walls, const Route& route, Tile from, std::span<const Tile> goals) {
  const Path path = route.blocks();
  EXPECT_EQ(path.front(), from);
  EXPECT_NE(std::ranges::find(goals, path.back()), goals.end());
  EXPECT_EQ(std::ssize(path), route.straight + route.diagonal + 1);
  for (size_t index = 1; index < path.size(); ++index) ASSERT_TRUE(can_step(walls, path[index - 1], path[index]));
}

void compare_with_dijkstra(Seed seeds) {
  for (Seed seed = 0; seed < seeds; ++seed) {
    Random random = Random::stream(seed, "solver");
    const Walls walls = scattered(random);
    DiagonalSolver solver(walls);
    const Tile from = random_tile(walls.area(), random);
    const Grid<double> lengths = lengths_from(walls, from);
    for (int query = 0; query < 40; ++query) {
      std::vector<Tile> goals(query % 4 == 0 ? 5 : 1);
      double nearest = HUGE_VAL;
      for (Tile& goal : goals) nearest = std::min(nearest, lengths[goal = random_tile(walls.area(), random)]);
      const std::optional<Route> route = solver.route(from, goals);
      ASSERT_EQ(route.has_value(), nearest != HUGE_VAL) << seed;
      if (!route) continue;
      ASSERT_NEAR(route->straight + route->diagonal * std::numbers::sqrt2, nearest, 1e-6) << seed;
      expect_walkable(walls, *route, from, goals);
    }
  }
}

TEST(DiagonalSolver, AgreesWithDijkstra) { compare_with_dijkstra(200); }
TEST(FullDiagonalSolver, AgreesWithDijkstra) { compare_with_dijkstra(5000); }

TEST(DiagonalSolver, CutsNoCorner) {
  const Walls pinched = from_rows({".#", "#."}).walls;
  EXPECT_FALSE(DiagonalSolver(pinched).route({0, 0}, {1, 1}));
  const Walls bent = from_rows({".#", ".."}).walls;
  EXPECT_EQ(DiagonalSolver(bent).route({0, 0}, {1, 1})->straight, 2);
}

TEST(Landmarks, NeverOverestimateAndSeeRoundWalls) {
  const Walls walls = from_rows({".#.", ".#.", ".#.", "..."}).walls;
  const Landmarks landmarks(walls, {0, 0});
  EXPECT_EQ(landmarks.bound({0, 0}, {2, 0}), 8 * Landmarks::straight_cost);
  EXPECT_EQ(landmarks.bound({0, 3}, {0, 3}), 0);
}

TEST(StraightRoute, AgreesWithAFlood) {
  for (Seed seed = 0; seed < 300; ++seed) {
    Random random = Random::stream(seed, "solver");
    const Walls walls = scattered(random);
    const Tile from = random_tile(walls.area(), random);
    const std::array goals{random_tile(walls.area(), random)};
    const int32_t steps = is_open(walls, from) ? distances_from(walls, from)[goals[0]] : unreachable;
    const std::optional<Route> route = straight_route(walls, from, goals);
    ASSERT_EQ(route ? route->straight : unreachable, steps) << seed;
    if (route) expect_walkable(walls, *route, from, goals);
  }
}

}  // namespace
}  // namespace clew::maze
