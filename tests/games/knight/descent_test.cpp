// Descent's clock, chain, shield, hazards and stairs.
#include "games/knight/rules/descent/descent.hpp"
#include "games/knight/arena.hpp"
#include "games/knight/rules/descent/floors.hpp"
#include "maze/distances.hpp"

namespace clew::knight::test {
namespace {

using descent::Parried;

/// Up to the offer.
void go_down(Rig& rig) {
  rig.floor().enemies.clear();
  rig.knight().body = {step(rig.floor().stairs(), Direction::south)};
  rig.await<sim::Offered>({Button::up});
}

void pick_first(Rig& rig) { Rules::step(rig.config, rig.state, {.choice = 0}, rig.log); }

TEST(DescentClock, StartsAtFortyFiveSecondsAndEndsTheRun) {
  Arena arena({">.."});
  EXPECT_EQ(arena.play_until([&] { return arena.outcome(); }, {}, seconds(60)), seconds(45));
  EXPECT_EQ(arena.outcome(), sim::Outcome::lost);
}

TEST(DescentClock, AKillAddsTimeAndEachLinkMoreUpToSix) {
  Arena arena({">.."});
  const descent::ClockFigures& clock = arena.figures().clock;
  const Ticks before = arena.state.ticks_left;
  arena.fell_one();
  EXPECT_EQ(arena.state.ticks_left, before + clock.kill_ticks - arena.tuning().knight.attack_ticks);
  for (int32_t link = 2; link <= 12; ++link) {
    const descent::Linked linked = arena.fell_one();
    EXPECT_EQ(linked.ticks, clock.kill_ticks + clock.link_ticks * (std::min(link, 6) - 1));
    EXPECT_EQ(linked.points, 100 * std::min(link, 10));
  }
}

TEST(DescentClock, NeverHoldsMoreThanNinetySeconds) {
  Arena arena({">.."});
  for (int kill = 0; kill < 20; ++kill) arena.fell_one();
  EXPECT_NEAR(arena.state.ticks_left, seconds(90), arena.tuning().knight.attack_ticks);
}

TEST(DescentClock, AwardsShrinkAndEnemiesQuickenWithDepth) {
  Arena arena({">.."});
  arena.state.level = 26;
  EXPECT_EQ(arena.fell_one().ticks, arena.figures().clock.kill_ticks / 2);
  EXPECT_EQ(descent::tuning_on(arena.config, 6).ant.wind_up_ticks, arena.tuning().ant.wind_up_ticks * 80 / 100);
}

TEST(DescentChain, LastsFourSecondsFromTheLastKill) {
  Arena arena({">.."});
  arena.fell_one();
  EXPECT_EQ(arena.tuning().knight.attack_ticks + arena.await<descent::ChainEnded>(), seconds(4) + 1);
  EXPECT_EQ(arena.fell_one().links, 1);
}

TEST(DescentChain, AWoundBreaksIt) {
  Arena arena({"a>.."});
  arena.fell_one();
  arena.await<Hurt>();
  EXPECT_TRUE(arena.last<descent::ChainEnded>().broken);
  EXPECT_EQ(arena.run().links, 0);
}

TEST(DescentShield, RaisedInTheLastTenTicksItStaggersAndSoonerItOnlyBlocks) {
  for (const Ticks ahead : {1, 10, 11}) {
    Arena arena({".>a."});
    arena.shield_ahead(ahead);
    const bool parries = ahead <= 10;
    EXPECT_EQ(arena.enemy().action == EnemyAction::staggered, parries) << ahead;
    EXPECT_EQ(arena.knight().action == KnightAction::rooted, !parries) << ahead;
    EXPECT_EQ(arena.hp(), full_health);
  }
}

TEST(DescentShield, ARiposteWoundsTwiceAndEarnsMoreTime) {
  Arena arena({">a."});
  arena.parry();
  arena.strike();
  EXPECT_EQ(arena.cause(), Cause::riposte);
  EXPECT_EQ(arena.last<descent::Linked>().ticks, arena.figures().clock.kill_ticks + arena.figures().clock.trick_ticks);
}

TEST(DescentShield, AParriedBallFliesBackAndFellsItsWizard) {
  Arena arena({">...w."});
  arena.parry();
  arena.await<EnemyDefeated>();
  EXPECT_EQ(arena.cause(), Cause::ball);
}

TEST(DescentShield, FlappingItParriesNothing) {
  Arena arena({">a."});
  for (int flap = 0; flap < 30; ++flap) {
    arena.play(6, {Button::action});
    arena.play(2);
  }
  EXPECT_GT(arena.count<Bite>(), 1);
  EXPECT_EQ(arena.count<Parried>(), 0);
}

TEST(DescentShield, StaysDownThroughASwing) {
  Arena arena({">a.."});
  arena.play(1, {Button::up});
  arena.play(5, {Button::action});
  EXPECT_FALSE(arena.knight().shield);
}

TEST(DescentHazards, OneBlowFellsAnAntWithAHazardBehindIt) {
  for (const auto& [row, cause] :
       {std::pair{">aO.", Cause::pit}, {">a~.", Cause::water}, {">ax.", Cause::thorns}, {">a%.", Cause::slam}}) {
    Arena arena({row});
    arena.strike();
    EXPECT_EQ(arena.cause(), cause) << row;
  }
}

TEST(DescentHazards, HeCannotEnterAPitAndWadesAtHalfSpeed) {
  Arena pit({">O."});
  pit.strike();
  EXPECT_EQ(pit.tile().x, 0);
  EXPECT_EQ(Arena({">~."}).tap({Button::up}), 2 * pit.tuning().knight.step_ticks);
}

TEST(DescentHazards, EnemiesKeepOffThem) {
  for (const char* row : {">Oa.", ">~a.", ">xa.", ">*a."}) {
    Arena arena({row});
    arena.play(seconds(8));
    EXPECT_GE(arena.enemy().body.tile.x, 2) << row;
  }
}

TEST(DescentHazards, ThornsWoundHimUnlessHeIsShielded) {
  Arena bare({">x."});
  bare.strike();
  EXPECT_EQ(bare.last<Hurt>().source, Attacker::thorns);
  Arena shielded({"^x."});
  shielded.play(1, {Button::action, Button::right});
  shielded.play(seconds(1), {Button::action});
  EXPECT_EQ(std::pair(shielded.tile().x, shielded.hp()), std::pair(1, full_health));
}

TEST(DescentHazards, ABlowOpensACrackedWall) {
  Arena arena({">%.."});
  arena.strike();
  arena.strike();
  EXPECT_EQ(arena.tile().x, 1);
}

TEST(DescentHazards, AStruckPuffballRollsBurstsAndLightsTheNext) {
  Arena arena({">*......", "...a.*a."});
  arena.asleep().strike();
  arena.await<descent::Burst>();
  EXPECT_EQ(std::pair(arena.last<descent::Burst>().x, arena.enemies()), std::pair(4, 1));
  arena.await<descent::Burst>();
  EXPECT_EQ(std::pair(arena.enemies(), arena.cause()), std::pair(0, Cause::burst));
}

TEST(DescentHazards, ABurstWoundsHimTooAndCannotBeParried) {
  Arena arena({">*#"});
  arena.strike();
  Arena shielded = arena;
  arena.await<Hurt>();
  EXPECT_EQ(arena.last<Hurt>().source, Attacker::burst);
  shielded.parry();
  EXPECT_EQ(std::pair(shielded.count<Blocked>(), shielded.count<Parried>()), std::pair(1, 0));
}

TEST(DescentStairs, AddTimeAndPointsAndStopTheClockForAPickOfThree) {
  Rig rig(descent_of(1));
  go_down(rig);
  rig.play(seconds(5));
  EXPECT_EQ(rig.state.ticks_left,
            seconds(45) - rig.tuning().knight.step_ticks + rig.tuning().descent->clock.stairs_ticks);
  EXPECT_EQ(rig.state.subtotal, 500);
  const std::vector<std::string_view> offered = Rules::offered(rig.config, rig.state);
  ASSERT_EQ(offered.size(), 3U);
  pick_first(rig);
  EXPECT_EQ(std::pair(rig.state.level, name_of(rig.state.descent->charms.at(0))), std::pair(2, offered[0]));
}

TEST(DescentStairs, RoyalCharmsFollowAQueenAndTheOldestOfSixMakesWay) {
  Rig rig(descent_of(1));
  std::vector<Charm> picked;
  for (int32_t level = 1; level <= 7; ++level) {
    go_down(rig);
    pick_first(rig);
    picked.push_back(rig.state.descent->charms.back());
    EXPECT_EQ(picked.back() >= Charm::fury, level == 5);
  }
  EXPECT_EQ(rig.state.descent->charms, std::vector(picked.begin() + 1, picked.end()));
}

TEST(DescentStairs, TheGoalIsFloorFifteenAndTheRunGoesOnPastIt) {
  Rig rig(descent_of(1));
  for (int32_t level = 1; level <= 15; ++level) {
    go_down(rig);
    pick_first(rig);
    EXPECT_FALSE(rig.outcome());
    State spent = rig.state;
    spent.ticks_left = 0;
    EXPECT_EQ(Rules::outcome(spent), level == 15 ? sim::Outcome::won : sim::Outcome::lost);
  }
}

/// Over plain ground alone, he can reach the key and every enemy without the door, and the stairs only with it.
void expect_can_be_finished(Floor floor) {
  maze::Flood flood;
  const auto spread = [&] {
    flood.spread(
        floor.walls.area(), floor.start(), [&](Tile /*from*/, Tile to) { return floor.is_walkable(to); },
        [](Tile /*tile*/) { return false; });
  };
  const auto reached = [&](Tile tile) { return std::ranges::count(flood.reached(), tile) > 0; };
  spread();
  EXPECT_TRUE(reached(floor.key));
  EXPECT_FALSE(reached(floor.stairs()));
  for (const Enemy& enemy : floor.enemies) EXPECT_TRUE(reached(enemy.body.tile));
  floor.door_open = true;
  spread();
  EXPECT_TRUE(reached(floor.stairs()));
}

void check_floors(Seed seeds, int32_t levels_a_seed) {
  constexpr int32_t depths = 20;
  Config config = Rig(descent_of(1)).config;
  for (config.seed = 1; config.seed <= seeds; ++config.seed) {
    for (int32_t more = 0; more < levels_a_seed; ++more) {
      const int32_t level = 1 + (static_cast<int32_t>(config.seed) + more) % depths;
      const Floor floor = descent::make_floor(config, level);
      EXPECT_EQ(floor.walls.width, std::min(21, 15 + (level - 1) / 2));
      EXPECT_EQ(descent::queen_of(floor) != nullptr, level % 5 == 0);
      expect_can_be_finished(floor);
      ASSERT_FALSE(testing::Test::HasFailure()) << "seed " << config.seed << ", floor " << level;
    }
  }
}

TEST(DescentFloors, OneFloorOfEachOf2000SeedsCanBeFinished) { check_floors(2000, 1); }
TEST(FullDescentFloors, TwentyFloorsOfEachOf2000SeedsCanBeFinished) { check_floors(2000, 20); }

}  // namespace
}  // namespace clew::knight::test
