// What the clues of Riddles say, that it is true, and that it leads to the key.
#include "games/chests/riddles_rig.hpp"
#include "games/chests/rules/riddles/solver.hpp"

namespace clew::chests::test {
namespace {

/// Which of the chests a to d a clue fits. The forks are at (3, 3) and (5, 3).
std::string fitted_by(const Clue& clue) {
  const std::vector<std::string> rows{"#########", "#a..#b..#", "###.###.#", "#c......#",
                                      "#####.###", "#####d###", "#########"};
  auto walls = maze::Walls::filled(9, 7, maze::Block::wall);
  for (const Tile tile : walls.area()) {
    if (rows[tile.y][tile.x] != '#') walls[tile] = maze::Block::floor;
  }
  const Reading reading(walls, clue);
  std::string names;
  for (const Tile tile : walls.area()) {
    const char name = rows[tile.y][tile.x];
    if (name >= 'a' && reading.fits(tile)) names += name;
  }
  return names;
}

TEST(Clues, TheMothTakesTheShortestWayFromTheFork) {
  EXPECT_EQ(fitted_by({.kind = ClueKind::moth, .at = {3, 3}, .way = Direction::east}), "bd");
  EXPECT_EQ(fitted_by({.kind = ClueKind::moth, .at = {3, 3}, .way = Direction::north}), "a");
}

TEST(Clues, ADraughtRulesOutChestsThatAreNoFurtherThatWay) {
  EXPECT_EQ(fitted_by({.kind = ClueKind::draught, .from = {1, 3}, .way = Direction::north}), "ab");
  EXPECT_EQ(fitted_by({.kind = ClueKind::draught, .from = {1, 3}, .way = Direction::east}), "bd");
}

TEST(Clues, NearerIsMeasuredInAStraightLine) {
  EXPECT_EQ(fitted_by({.kind = ClueKind::nearer, .at = {3, 1}, .other = {7, 3}}), "abc");
}

TEST(Clues, AStoneNamesAQuarterOrRulesItOut) {
  EXPECT_EQ(fitted_by({.kind = ClueKind::stone, .quarter = 0}), "ac");
  EXPECT_EQ(fitted_by({.kind = ClueKind::not_stone, .quarter = 3}), "abc");
}

TEST(Clues, StepsAreCountedAlongThePassages) {
  EXPECT_EQ(fitted_by({.kind = ClueKind::far, .at = {1, 1}, .least = 9}), "b");
  EXPECT_EQ(fitted_by({.kind = ClueKind::bell, .at = {1, 1}, .least = 6, .most = 8}), "cd");
  EXPECT_EQ(fitted_by({.kind = ClueKind::beside, .at = {5, 3}, .most = 4}), "cd");
}

TEST(Clues, AChestFacesOutOfItsDeadEnd) {
  EXPECT_EQ(fitted_by({.kind = ClueKind::facing, .way = Direction::north}), "d");
  EXPECT_EQ(fitted_by({.kind = ClueKind::facing, .way = Direction::east}), "abc");
}

TEST(Clues, AnAlleyIsMeasuredToItsFork) {
  EXPECT_EQ(fitted_by({.kind = ClueKind::alley, .most = 2}), "cd");
  EXPECT_EQ(fitted_by({.kind = ClueKind::alley, .least = 3}), "ab");
}

TEST(TheSolver, FindsASearchThatIsTooLongOnlyWhereThereIsOne) {
  const std::vector<ChestSet> vague(4, first_chests(4));
  EXPECT_EQ(find_long_search(vague, 3, 2), (std::vector<size_t>{0, 1, 2}));
  EXPECT_TRUE(find_long_search(vague, 3, 3).empty());
  const std::vector<ChestSet> telling{0b1010, 0b1001, 0b1000, 0};
  EXPECT_TRUE(find_long_search(telling, 3, 2).empty());
}

/// For each wrong chest, the other wrong ones that its clue leaves possible.
using Suspects = std::vector<std::vector<size_t>>;

/// The most that can be opened by one who heeds every clue. It does not use the solver, so that it checks it.
size_t longest_search(const Suspects& suspects, const std::vector<size_t>& left) {
  size_t longest = 0;
  for (const size_t chest : left) {
    std::vector<size_t> next;
    std::ranges::set_intersection(left, suspects[chest], std::back_inserter(next));
    if (next.size() >= longest) longest = std::max(longest, 1 + longest_search(suspects, next));
  }
  return longest;
}

void check_level(const Config& config, int32_t level) {
  SCOPED_TRACE(testing::Message() << "seed " << config.seed << " level " << level);
  const Ids ids = make_level(config, level);
  const maze::Walls walls = walls_of(ids);
  const Puzzle puzzle = make_puzzle(config, level, ids);
  const Tile key = tiles_with(ids, Id::key).front();
  ASSERT_EQ(std::ssize(puzzle.chests), count_of(ids, Id::chest));
  EXPECT_TRUE(Reading(walls, *puzzle.whisper).fits(key));

  Suspects suspects;
  std::vector<size_t> all;
  int lies = 0;
  for (const Contents& contents : puzzle.chests) {
    const Reading reading(walls, contents.clue);
    const bool lie = is_lie(ids, contents.clue);
    lies += lie ? 1 : 0;
    EXPECT_NE(reading.fits(key), lie);
    all.push_back(suspects.size());
    std::vector<size_t>& left = suspects.emplace_back();
    for (size_t other = 0; other < puzzle.chests.size(); ++other) {
      if (other != all.back() && reading.fits(puzzle.chests[other].clue.from) != lie) left.push_back(other);
    }
    EXPECT_LT(left.size(), puzzle.chests.size() - 1) << "a clue rules nothing out";
  }
  EXPECT_EQ(lies, has_hazard(config, level, Hazard::liar) ? 1 : 0);
  EXPECT_LE(longest_search(suspects, all), 5U);
}

void check_levels(Seed seeds, int32_t knot) {
  for (Seed seed = 1; seed <= seeds; ++seed) {
    const Config config = Rules::configure(riddles_setup(seed, knot));
    for (int32_t level = 1; level <= config.tuning.riddles->goal; ++level) check_level(config, level);
  }
}

TEST(Clues, AllButTheLiarsAreTrueAndLeaveOnlyTheKeyWithinFiveOpenings) {
  check_levels(3, 0);
  check_levels(1, 10);
}

TEST(FullClues, AllButTheLiarsAreTrueAndLeaveOnlyTheKeyWithinFiveOpenings) {
  check_levels(1000, 0);
  check_levels(50, 10);
}

TEST(Clues, EveryKindIsWritten) {
  std::vector<ClueKind> kinds;
  for (Seed seed = 1; seed <= 8; ++seed) {
    RiddlesRig rig(5, seed);
    for (const Contents& contents : rig.riddles().puzzle.chests) add_once(kinds, contents.clue.kind);
  }
  EXPECT_EQ(kinds.size(), every<ClueKind>.size());
}

TEST(Clues, AWrongChestGivesItsClueAndTheLastThreeStayOnShow) {
  RiddlesRig rig;
  std::vector<Clue> read;
  for (const Contents& contents : std::span(rig.riddles().puzzle.chests).first(4)) {
    rig.open(contents.clue.from);
    read.push_back(contents.clue);
    EXPECT_EQ(rig.all<ClueRead>().back().clue, contents.clue);
  }
  EXPECT_TRUE(std::ranges::equal(clues_on_show(rig.config, rig.riddles()), std::span(read).last(3)));
}

}  // namespace
}  // namespace clew::chests::test
