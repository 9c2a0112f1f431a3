// The finer points: timing, shoves, and what carries over.
#include "games/knight/rig.hpp"
#include "support/errors.hpp"

namespace clew::knight::test {
namespace {

using enum sim::Button;

TEST(Health, OneClockAndOneHealthBarLastAndTheClockStopsOnTheStairs) {
  Rig rig;
  rig.knight().hp = 3;
  rig.floor().potions.clear();
  rig.take_the_stairs();
  EXPECT_EQ(rig.state.level, 2);
  EXPECT_EQ(rig.knight().hp, 3);
  EXPECT_EQ(rig.state.ticks_left, time_limit - rig.tuning().knight.step_ticks);
}

TEST(Health, AtFullHealthAPotionStays) {
  Rig rig = Rig::drawn({">P.#"});
  rig.play(60, {up});
  EXPECT_EQ(rig.floor().potions.size(), 1U);
  EXPECT_EQ(rig.knight().hp, 6);
}

TEST(Controls, DownWithoutTheShieldDoesNothing) {
  Rig rig = Rig::drawn({".>.#"});
  rig.play(60, {down});
  EXPECT_EQ(rig.tile().x, 1);
  EXPECT_EQ(rig.knight().body.facing, Direction::east);
}

TEST(Controls, AStepATurnAndAnAttackTakeTheirTunedTimes) {
  Rig rig = Rig::drawn({">.W#"});
  EXPECT_EQ(rig.tap({up}), rig.tuning().knight.step_ticks);
  rig.play(1);
  EXPECT_EQ(rig.tap({up}), rig.tuning().knight.attack_ticks);
  EXPECT_EQ(rig.tap({left}), rig.tuning().knight.turn_ticks);
}

TEST(Controls, APressDuringAStepIsDoneNextAndAHeldKeyRepeatsWithNoGap) {
  Rig rig = Rig::drawn({">......#"});
  const Ticks step_ticks = rig.tuning().knight.step_ticks;
  rig.play(4 * step_ticks, {up});
  EXPECT_EQ(rig.knight().body.position(), centre_of(Tile{4, 0}));
  rig.play(2, {up});
  rig.play(1, {left});
  EXPECT_EQ(rig.knight().body.facing, Direction::east);
  rig.play(60);
  EXPECT_EQ(rig.tile().x, 5);
  EXPECT_EQ(rig.knight().body.facing, Direction::north);
}

TEST(Controls, ATurnTappedWhileUpIsHeldRoundsTheCorner) {
  Rig rig = Rig::drawn({">.#", "#.#", "#.#"});
  rig.play(3, {up});
  rig.play(5, {up, right});
  rig.play(60, {up});
  EXPECT_EQ(rig.tile(), (Tile{1, 2}));
}

TEST(Controls, AWaitingTurnOutlastsAStepOrTheSameTurnButNotTheOtherTurnOrTheShield) {
  const auto after = [](std::initializer_list<sim::Button> taps) {
    Rig rig = Rig::drawn({"#.#", ">..", "#.#"});
    rig.play(1, {up});
    for (const sim::Button tap : taps) {
      rig.play(1);
      rig.play(1, {tap});
    }
    rig.play(60);
    return std::pair(rig.tile(), rig.knight().body.facing);
  };
  EXPECT_EQ(after({left, up}), std::pair(Tile{1, 0}, Direction::north));
  EXPECT_EQ(after({left, up, up}), std::pair(Tile{1, 0}, Direction::north));
  EXPECT_EQ(after({left, left}), std::pair(Tile{1, 1}, Direction::west));
  EXPECT_EQ(after({left, right}), std::pair(Tile{1, 1}, Direction::south));
  EXPECT_EQ(after({left, up, right}), std::pair(Tile{1, 1}, Direction::south));
  EXPECT_EQ(after({left, up, action}), std::pair(Tile{2, 1}, Direction::east));
}

TEST(Blows, AnEnemyCorksACorridor) {
  Rig rig = Rig::drawn({">.W..#"});
  rig.play(seconds(10), {action, up});
  EXPECT_LT(rig.tile().x, 2);
}

TEST(Blows, ABlockedBlowShovesHimBackATileAndRootsHim) {
  Rig rig = Rig::drawn({"..>A#"});
  rig.await<Blocked>({action});
  EXPECT_EQ(rig.tile().x, 1);
  EXPECT_EQ(rig.play_until([&] { return rig.tile().x == 0; }, {action, down}), rig.tuning().knight.rooted_ticks + 1);
}

TEST(Blows, AHitPushesOnlyOntoAFreeTile) {
  for (const auto& [row, x] : {std::pair{">A.#", 2}, {">A#", 1}, {">AW.#", 1}, {">AD.#", 1}}) {
    Rig rig = Rig::drawn({row});
    rig.play(1, {up});
    EXPECT_EQ(rig.enemy().body.tile.x, x) << row;
    EXPECT_EQ(rig.enemy().action, EnemyAction::stunned);
  }
}

TEST(Ants, AStruckAntComesStraightBackSoACleanKillIsHitShieldHit) {
  Rig reckless = Rig::drawn({"..>A...#"});
  reckless.await<EnemyDefeated>({up});
  EXPECT_EQ(reckless.knight().hp, 5);

  Rig clean = Rig::drawn({"..>A...#"});
  clean.play(1, {up});
  clean.await<Blocked>({action});
  clean.await<EnemyDefeated>({up});
  EXPECT_TRUE(clean.floor().enemies.empty());
  EXPECT_EQ(clean.knight().hp, 6);
}

TEST(Health, HeIsSafeForAWhileAfterAHurt) {
  Rig rig = Rig::drawn({"#A#", "A^A", "#A#"});
  rig.await<Hurt>();
  EXPECT_GE(rig.await<Hurt>(), rig.tuning().knight.safe_ticks);
  EXPECT_EQ(rig.knight().hp, 4);
}

TEST(Ants, AnAntNoticesAtThreeStepsAndWindsUpBeforeItBites) {
  for (const auto& [row, noticed] : {std::pair{">..A#", 1}, {">...A#", 0}, {">#A#", 0}}) {
    Rig rig = Rig::drawn({row});
    rig.play(10);
    EXPECT_EQ(rig.count<AntNoticed>(), noticed) << row;
  }
  Rig rig = Rig::drawn({">..A#"});
  rig.await<WindUp>();
  EXPECT_EQ(rig.await<Hurt>(), rig.tuning().ant.wind_up_ticks);
}

TEST(Wizards, AWizardThrowsAtSixTilesAlongAClearRowOrColumn) {
  const auto throws = [](const std::vector<std::string>& rows) {
    Rig rig = Rig::drawn(rows);
    rig.play(seconds(2));
    return rig.count<BallThrown>() > 0;
  };
  EXPECT_TRUE(throws({">.....W#"}));
  EXPECT_TRUE(throws({"W#", ".#", "v#"}));
  EXPECT_FALSE(throws({">......W#"}));
  EXPECT_FALSE(throws({">.#.W#"}));
  EXPECT_FALSE(throws({">.D.W#"}));
  EXPECT_FALSE(throws({">..#", "..W#"}));
}

TEST(Wizards, AWizardWindsUpAndThrowsAtItsTunedPace) {
  Rig rig = Rig::drawn({">....W#"});
  const WizardTuning& tuning = rig.tuning().wizard;
  rig.await<WindUp>();
  EXPECT_EQ(rig.await<BallThrown>(), tuning.wind_up_ticks);
  const Ticks flight = rig.await<Hurt>();
  EXPECT_NEAR(flight, 4.5 * tuning.ball_ticks_per_tile, 1);
  EXPECT_EQ(flight + rig.await<BallThrown>(), tuning.throw_every_ticks);
}

TEST(Saves, AnImpossibleStateIsRefused) {
  const auto error_after = [](auto&& damage) {
    Rig rig;
    damage(rig);
    return clew::test::error_of([&] { Rules::validate(rig.config, rig.state); });
  };
  EXPECT_EQ(error_after([](Rig&) {}), "no error");
  EXPECT_EQ(error_after([](Rig& rig) { rig.state.level = 4; }), "there is no such floor");
  EXPECT_EQ(error_after([](Rig& rig) { rig.knight().hp = 7; }), "the knight is out of range");
  EXPECT_EQ(error_after([](Rig& rig) { rig.enemy().body.tile = {-1, 0}; }), "an enemy is out of range");
  EXPECT_EQ(error_after([](Rig& rig) { rig.floor().key = {}; }), "the floor is not the one that its seed makes");
}

}  // namespace
}  // namespace clew::knight::test
