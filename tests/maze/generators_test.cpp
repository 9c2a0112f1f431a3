#include "maze/generators.hpp"

#include <gtest/gtest.h>

#include <map>

#include "maze/distances.hpp"
#include "maze/stats.hpp"

namespace clew::maze {
namespace {

Layout made(const Recipe& recipe, Seed seed) {
  Random random = Random::stream(seed, "maze");
  return generate(recipe, random);
}

void expect_sound(const Layout& layout, const Recipe& recipe) {
  const Area inside = Area{0, 0, recipe.width, recipe.height}.grown(-1);
  ASSERT_EQ(layout.walls.area(), inside.grown(1));
  EXPECT_TRUE(std::ranges::all_of(open_tiles(layout.walls), [&](Tile tile) { return inside.contains(tile); }));
  EXPECT_TRUE(is_connected(layout.walls));
  EXPECT_TRUE(is_open(layout.walls, *layout.start));
  for (const Tile exit : layout.exits) EXPECT_TRUE(is_open(layout.walls, exit));
}

class EveryAlgorithm : public testing::TestWithParam<Algorithm> {};
INSTANTIATE_TEST_SUITE_P(Generators, EveryAlgorithm, testing::ValuesIn(every<Algorithm>),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST_P(EveryAlgorithm, SpansEveryChamberWithoutALoop) {
  for (int32_t seed = 0; seed < 529; ++seed) {
    const Recipe recipe{GetParam(), 3 + seed % 23, 3 + seed / 23};
    const Layout layout = made(recipe, seed);
    SCOPED_TRACE(seed);
    expect_sound(layout, recipe);
    if (GetParam() == Algorithm::rooms) continue;
    // Connected, with every chamber and one partition fewer: a spanning tree.
    const Area chambers{0, 0, (recipe.width - 1) / 2, (recipe.height - 1) / 2};
    for (const Tile at : chambers) ASSERT_TRUE(is_open(layout.walls, {2 * at.x + 1, 2 * at.y + 1}));
    ASSERT_EQ(std::ssize(open_tiles(layout.walls)), 2 * chambers.w * chambers.h - 1);
  }
}

TEST_P(EveryAlgorithm, BraidingAddsLoopsAndFullBraidingLeavesNoDeadEnd) {
  for (Seed seed = 0; seed < 10; ++seed) {
    const Recipe full{GetParam(), 61, 40, 1_fx};
    expect_sound(made(full, seed), full);
    EXPECT_EQ(dead_ends(made(full, seed).walls).size(), 0U);
    EXPECT_GT(stats_of(made(full, seed).walls).loops, stats_of(made({GetParam(), 61, 40}, seed).walls).loops);
  }
}

TEST_P(EveryAlgorithm, TheSeedDecidesTheMaze) {
  const Recipe recipe{GetParam(), 31, 31, 0.5_fx};
  EXPECT_EQ(made(recipe, 1), made(recipe, 1));
  EXPECT_NE(made(recipe, 1), made(recipe, 2));
}

TEST(Generators, GiveTheSameMazesOnEveryCompiler) {
  Hasher hasher;
  for (const Algorithm algorithm : every<Algorithm>) {
    for (const std::string& row : to_rows(made({algorithm, 41, 30, 0.3_fx}, 7))) hasher.add(row);
  }
  EXPECT_EQ(hash_text(hasher.value()), "0a3786970619756a");
}

/// How far the 192 spanning trees of 3x3 chambers are from being equally likely.
double chi_squared(Algorithm algorithm) {
  constexpr int trees = 192;
  constexpr int each = 100;
  std::map<std::vector<Block>, int> counts;
  for (int seed = 0; seed < trees * each; ++seed) ++counts[made({algorithm, 7, 7}, seed).walls.cells];
  double sum = static_cast<double>(trees - std::ssize(counts)) * each;
  for (const auto& [tree, count] : counts) sum += static_cast<double>((count - each) * (count - each)) / each;
  return sum;
}

TEST(Generators, WilsonsIsUniformWherePrimsIsNot) {
  // With 191 degrees of freedom, a uniform source passes 257 once in a thousand tries.
  EXPECT_LT(chi_squared(Algorithm::wilson), 257);
  EXPECT_GT(chi_squared(Algorithm::prim), 257);
}

TEST(Stats, CountsInBlocks) {
  EXPECT_EQ(stats_of(from_rows({"...#..#.", ".#.#..##", "...###..", "#.######"}).walls), (Stats{8, 4, 16, 4, 3, 2}));
  EXPECT_EQ(stats_of(from_rows({".#.#.", ".#.#.", "....."}).walls), (Stats{5, 3, 11, 1, 3, 0}));
  EXPECT_EQ(stats_of(from_rows({"#"}).walls), (Stats{1, 1, 0, 0, 0, 0}));
}

}  // namespace
}  // namespace clew::maze
