// Each kind of admirer, and what he does at broken walls, traps and secret passages.
#include <set>

#include "games/guard/rig.hpp"
#include "games/guard/rules/explorers.hpp"
#include "games/guard/rules/parties.hpp"
#include "games/guard/rules/routes.hpp"
#include "games/guard/rules/traps.hpp"
#include "games/guard/rules/wayfinding.hpp"

namespace clew::guard::test {
namespace {

/// The blocks that the only admirer walks on until he reaches the court.
Path trail(Rig& rig) {
  const Admirer& admirer = rig.day().admirers.at(0);
  Path path{admirer.tile};
  rig.idle_until(
      [&] {
        if (admirer.tile != path.back()) path.push_back(admirer.tile);
        return rig.maze().in_court(admirer.tile);
      },
      seconds(900));
  return path;
}

Ticks time_to_kneel(Kind kind) {
  Rig rig = Rig::quiet();
  rig.admit(kind);
  return rig.idle_until([&] { return rig.count<Knelt>() == 1; });
}

TEST(ThePlainAdmirer, WalksHisRouteBlockByBlock) {
  for (int32_t route = 0; route < routes_per_gate; ++route) {
    Rig rig = Rig::quiet();
    rig.admit(Kind::plain, 2, route);
    const Path walked = trail(rig);
    EXPECT_TRUE(rig.maze().in_court(walked.back()));
    EXPECT_TRUE(std::equal(walked.begin(), walked.end(), rig.maze().routes[2][route].begin()));
  }
}

TEST(TheFastAdmirer, ArrivesFarSooner) { EXPECT_LT(time_to_kneel(Kind::fast), time_to_kneel(Kind::plain) * 2 / 3); }

TEST(TheStrongAdmirer, IsNotScaredByOneRoar) {
  Rig rig = Rig::quiet();
  rig.place(Kind::strong, rig.maze().spot(0));
  rig.roar();
  EXPECT_EQ(rig.count<Shaken>(), 1);
  EXPECT_EQ(rig.count<Scared>(), 0);
  rig.roar();
  EXPECT_EQ(rig.count<Scared>(), 1);
}

TEST(TheHider, StaysHiddenUntilTheCourtAndCanStillBeScared) {
  Rig rig = Rig::quiet();
  const Admirer& hider = rig.admit(Kind::hider);
  rig.idle_until([&] { return !is_hidden(rig.maze(), hider); });
  EXPECT_TRUE(rig.maze().in_court(hider.tile));
  rig.stand_at(rig.admit(Kind::hider).tile);
  rig.roar();
  EXPECT_EQ(rig.count<Scared>(), 1);
}

TEST(TheExplorer, HasNoRouteAndChalksOnlyWhatHeWalks) {
  int blind = 0;
  for (Seed seed = 1; seed <= 5; ++seed) {
    Rig rig = Rig::quiet(seed, 6);
    EXPECT_TRUE(rig.admit(Kind::explorer).way.empty());
    EXPECT_FALSE(rig.all<AdmirerEntered>()[0].route);
    const Path walked = trail(rig);
    for (const Tile tile : rig.maze().walls.area()) {
      EXPECT_EQ(rig.day().chalk[tile].walked(), std::ranges::count(walked, tile) > 0);
      blind += rig.day().chalk[tile].blind ? 1 : 0;
    }
  }
  EXPECT_GT(blind, 0);
}

TEST(TheExplorer, LaterOnesArriveSoonerAndKeepOutOfBlindWays) {
  size_t first_steps = 0;
  size_t later_steps = 0;
  for (Seed seed = 1; seed <= 60; ++seed) {
    Rig rig = Rig::quiet(seed, 6);
    rig.admit(Kind::explorer);
    const Path first = trail(rig);
    rig.day().admirers.clear();
    rig.admit(Kind::explorer);
    const Path later = trail(rig);
    EXPECT_LE(later.size(), first.size());
    for (const Tile tile : later) EXPECT_TRUE(std::ranges::count(first, tile) > 0 && !rig.day().chalk[tile].blind);
    const auto is_blind = [&](Tile tile) { return rig.day().chalk[tile].blind; };
    // One who never went astray has nothing to teach.
    if (std::ranges::none_of(first, is_blind)) continue;
    first_steps += first.size();
    later_steps += later.size();
  }
  EXPECT_LT(later_steps, first_steps * 2 / 3);
}

TEST(TheExplorer, WalksTheSameWayWhateverLiesWhereNoExplorerHasBeen) {
  Rig rig = Rig::quiet(5, 6);
  Rig other = rig;
  rig.admit(Kind::explorer);
  const Path walked = trail(rig);
  for (const Tile tile : rig.maze().walls.area().grown(-1)) {
    const bool seen = std::ranges::any_of(walked, [&](Tile it) { return manhattan(it, tile) <= 1; });
    if (!seen && !rig.maze().in_precinct(tile)) other.day().walls[tile] = maze::Block::floor;
  }
  other.admit(Kind::explorer);
  EXPECT_EQ(trail(other), walked);
}

TEST(Admirers, NeverLeaveAQuarterOfAMinuteBetweenArrivalsAtTheCourt) {
  for (int32_t day = 1; day <= story_days; ++day) {
    Rig rig(1, day);
    // The first have the maze to cross.
    Ticks latest = seconds(5);
    for (Ticks& clock = rig.day().clock; clock < rig.dusk() - 1; ++clock) {
      rig.idle();
      const auto arrived = [&](const Admirer& it) { return rig.maze().in_court(it.tile); };
      if (std::erase_if(rig.day().admirers, arrived) > 0) latest = clock;
      ASSERT_LT(clock - latest, seconds(15)) << "day " << day << ", tick " << clock;
    }
  }
}

TEST(Newcomers, ArriveOnTheirOwnDays) {
  const std::array<size_t, story_days> kinds{1, 2, 3, 3, 4, 5, 5};
  for (int32_t day = 1; day <= story_days; ++day) {
    Rig rig(1, day);
    std::set<Kind> met;
    rig.day().clock = rig.dusk();
    for (int count = 0; count < admirers_on(rig.config.tuning.day, day); ++count) {
      Turn turn = rig.turn();
      admit_admirers(turn);
      met.insert(rig.day().admirers.back().kind);
    }
    EXPECT_EQ(met.size(), kinds[day - 1]);
    EXPECT_EQ(can_set_trap(rig.turn(), rig.maze().gates[0]), day >= 4);
    EXPECT_EQ(!rig.maze().passages.empty(), day >= 5);
  }
}

TEST(ABrokenWall, MakesAnAdmirerPickEvenlyAmongHisRouteAndTwoNewOnes) {
  Rig rig = Rig::quiet();
  const Tile gap = rig.maze().cracks.at(0);
  rig.dash_at(gap);
  const Tile beside = step(gap, gap.x % 2 == 0 ? Direction::east : Direction::south);
  Admirer walker{.tile = beside, .next = beside};
  follow(walker, ways_to_doors(rig.maze(), rig.maze().walls, beside)[0]);
  std::array<int, 3> counts{};
  std::array<Path, 3> ways;
  for (int count = 0; count < 3000; ++count) {
    Admirer admirer = walker;
    Turn turn = rig.turn();
    consider_gaps(turn, admirer);
    const int32_t choice = std::get<Rerouted>(rig.log.back()).choice;
    ++counts.at(choice);
    ways[choice] = admirer.way;
  }
  expect_even(counts, 10);
  EXPECT_EQ(ways[0], walker.way);
  EXPECT_NE(ways[1], ways[2]);
  EXPECT_EQ(ways[1].back(), gap);
  EXPECT_EQ(ways[2].back(), gap);
}

TEST(Traps, APitHoldsAnAdmirerForAWhile) {
  Rig rig = Rig::quiet(1, 4);
  const Tile tile = rig.maze().routes[0][0][3];
  rig.stand_at(tile);
  rig.play(dig_ticks, Input::holding({Button::use}));
  rig.stand_at(rig.maze().start());
  const Admirer& admirer = rig.admit();
  rig.idle_until([&] { return admirer.doing == Doing::trapped; });
  EXPECT_EQ(admirer.tile, tile);
  EXPECT_EQ(rig.idle_until([&] { return admirer.doing == Doing::walking; }), seconds(15));
  EXPECT_TRUE(rig.day().traps.empty());
}

TEST(Traps, AdmirersTieSnaresOnlyWhereTheMinotaurHasWalked) {
  Rig rig = Rig::quiet(1, 4);
  rig.config.tuning.admirers.snare_percent = {100};
  const Tile trodden = rig.maze().routes[0][0][4];
  for (const Tile tile : {trodden, rig.maze().start()}) {
    rig.stand_at(tile);
    rig.play(1);
  }
  const Admirer& admirer = rig.admit();
  rig.idle_until([&] { return admirer.doing == Doing::kneeling; });
  ASSERT_EQ(rig.day().traps.size(), 1U);
  EXPECT_EQ(rig.day().traps[0].tile, trodden);
  EXPECT_EQ(rig.day().traps[0].by, Side::admirer);
}

TEST(Traps, AnAdmirerStepsRoundASnareUnlessHeIsFleeingAndIsScaredOnlyOnce) {
  Rig rig = Rig::quiet(1, 4);
  const Path& route = rig.maze().routes[0][0];
  Turn turn = rig.turn();
  set_trap(turn, route[1], Side::admirer);
  const Admirer& admirer = rig.admit();
  rig.idle_until([&] { return admirer.tile == route[2]; });
  EXPECT_EQ(rig.count<Trapped>(), 0);

  rig.stand_at(route[3]);
  rig.roar();
  rig.idle_until([&] { return admirer.doing == Doing::trapped; }, seconds(1));
  ASSERT_EQ(rig.count<Trapped>(), 1);
  EXPECT_EQ(admirer.tile, route[1]);
  rig.roar();
  Rules::validate(rig.config, rig.state);
  EXPECT_LT(rig.idle_until([&] { return rig.day().admirers.empty(); }), seconds(6));
  EXPECT_EQ(rig.count<Scared>(), 1);
}

TEST(Traps, InRevisionOneAdmirersTieSnaresAnywhereAndWalkIntoThem) {
  Rig rig = Rig::quiet(1, 4);
  rig.config.snares_lie_on_his_trail = rig.config.admirers_avoid_own_snares = false;
  rig.config.tuning.admirers.snare_percent = {100};
  rig.admit();
  rig.play(seconds(5));
  EXPECT_EQ(rig.all<TrapSet>().at(0).by, Side::admirer);
  EXPECT_EQ(rig.count<Trapped>(), 0);
  rig.admit();
  rig.play(seconds(2));
  EXPECT_EQ(rig.all<Trapped>().at(0).who, Side::admirer);
}

TEST(Traps, EitherKindCatchesTheMinotaurUnlessHeDashesOver) {
  for (const Side by : every<Side>) {
    for (const bool dashes : {false, true}) {
      Rig rig = Rig::quiet(1, 4);
      const Tile door = rig.maze().doors[index_of(Direction::north)];
      Turn turn = rig.turn();
      set_trap(turn, door, by);
      rig.stand_at(step(door, Direction::south));
      rig.play(seconds(1), dashes ? Input::holding({Button::up, Button::alt}) : Input::holding({Button::up}));
      EXPECT_EQ(rig.him().stance, dashes ? Stance::free : Stance::trapped);
      EXPECT_EQ(maze::tile_at(rig.him().position) == door, !dashes);
    }
  }
}

TEST(SecretPassages, TheMinotaurFindsOneUpCloseAndTakesItEitherWay) {
  for (const size_t end : {0, 1}) {
    Rig rig = Rig::quiet(1, 5);
    const Passage passage = rig.maze().passages.at(0);
    rig.play(1);
    EXPECT_FALSE(rig.day().has_found(0));
    rig.stand_at(passage.mouths[end]);
    rig.play(passage_ticks + 14, Input::holding({Button::up}));
    EXPECT_TRUE(rig.day().has_found(0));
    EXPECT_EQ(maze::tile_at(rig.him().position), passage.mouths[1 - end]);
    EXPECT_EQ(rig.count<PassageUsed>(), 1);
  }
}

TEST(SecretPassages, AHiderTakesOneAsAShortcut) {
  Rig rig = Rig::quiet(1, 5);
  const Passage passage = rig.maze().passages.at(0);
  Admirer& hider = rig.admit(Kind::hider);
  hider.tile = hider.next = passage.mouths[0];
  const Path walked = trail(rig);
  EXPECT_EQ(rig.all<PassageUsed>().at(0).who, Side::admirer);
  EXPECT_EQ(walked.at(1), passage.mouths[1]);
  EXPECT_LT(std::ssize(walked), rig.maze().from_her[passage.mouths[0]]);
}

}  // namespace
}  // namespace clew::guard::test
