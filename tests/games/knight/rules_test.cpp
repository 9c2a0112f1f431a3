// The rules of the run, the controls, the enemies and the score. The pause is also in tests/window/arcade.test.mjs.
#include <set>

#include "games/knight/rig.hpp"
#include "games/knight/rules/knight.hpp"
#include "stage/view/profile.hpp"

namespace clew::knight::test {
namespace {

using enum sim::Button;

TEST(TheDungeon, ThreeFloorsOf25And30And35StartBottomLeftAndEndTopRight) {
  Rig rig;
  for (const int32_t size : {25, 30, 35}) {
    EXPECT_EQ(rig.floor().walls.area(), (maze::Area{0, 0, size, size}));
    EXPECT_EQ(rig.tile(), (Tile{0, size - 1}));
    EXPECT_EQ(rig.knight().body.facing, Direction::north);
    EXPECT_EQ(rig.floor().stairs(), (Tile{size - 1, 0}));
    rig.take_the_stairs();
  }
  EXPECT_NE(Rig(1).floor().walls, Rig(2).floor().walls);
}

TEST(TheDungeon, TheDoorNeedsThisFloorsKey) {
  Rig rig = Rig::drawn({"K>D.."});
  rig.play(100, {up});
  EXPECT_EQ(rig.tile().x, 1);
  EXPECT_EQ(rig.count<DoorLocked>(), 1);
  rig.tap({action, down});
  rig.await<LevelWon>({up});
  EXPECT_EQ(rig.count<DoorUnlocked>(), 1);
  rig.play(rig.tuning().knight.stairs_ticks);
  EXPECT_EQ(rig.state.level, 2);
  EXPECT_FALSE(rig.floor().has_key || rig.floor().door_open);
}

TEST(Health, SixHeartsABiteOrABallTakesOneAndAPotionHealsOne) {
  for (const char* row : {"#P>A#", "#P>.W#"}) {
    Rig rig = Rig::drawn({row});
    EXPECT_EQ(rig.knight().hp, 6);
    rig.knight().hp = 4;
    rig.await<Hurt>();
    EXPECT_EQ(rig.knight().hp, 3) << row;
    rig.await<PotionCollected>();
    EXPECT_EQ(rig.knight().hp, 4) << row;
    EXPECT_TRUE(rig.floor().potions.empty());
  }
}

TEST(TheEnd, TheThirdStairsWin) {
  Rig rig;
  rig.take_the_stairs();
  rig.take_the_stairs();
  EXPECT_EQ(rig.outcome(), std::nullopt);
  rig.state.ticks_left = rig.tuning().knight.step_ticks;
  rig.take_the_stairs();
  EXPECT_EQ(rig.outcome(), sim::Outcome::won);
}

TEST(TheEnd, TimeRunsOutAfterFiveMinutesAndTheScoreCounts) {
  Rig rig = Rig::drawn({">K#"});
  EXPECT_EQ(rig.play_until([&] { return rig.outcome().has_value(); }, {up}, 20'000), 18'000);
  EXPECT_EQ(rig.outcome(), sim::Outcome::lost);
  EXPECT_EQ(rig.tally().score, 500);
  EXPECT_EQ(rig.tally().details.at("cause").as_text(), "time");
}

TEST(TheEnd, TheSixthHurtEndsTheRunAndTheScoreCounts) {
  Rig rig = Rig::drawn({">A#"});
  rig.tap({up});
  rig.play(seconds(30));
  EXPECT_EQ(rig.count<Hurt>(), 6);
  EXPECT_EQ(rig.outcome(), sim::Outcome::lost);
  EXPECT_EQ(rig.tally().score, 10);
  EXPECT_EQ(rig.tally().details.at("cause").as_text(), "health");
}

TEST(TheEnd, TheScoreCountsAfterQuitting) {
  const auto game = rulebook().start(setup_of(1));
  const auto bot = definition().make_bot("perfect", 1);
  while (game->tally().score < 500) game->step(bot->decide(*game));
  const int32_t score = game->tally().score;
  game->step(sim::Input{.request = sim::Request::quit});
  EXPECT_EQ(game->outcome(), sim::Outcome::quit);
  EXPECT_EQ(game->result().tally.score, score);
}

TEST(Controls, UpStepsOneTileOrAttacksAndLeftAndRightTurn) {
  Rig rig = Rig::drawn({".#", ".#", "^#"});
  rig.tap({up});
  EXPECT_EQ(rig.tile(), (Tile{0, 1}));
  rig.tap({right});
  EXPECT_EQ(rig.knight().body.facing, Direction::east);
  rig.tap({left});
  rig.tap({left});
  EXPECT_EQ(rig.knight().body.facing, Direction::west);
  EXPECT_EQ(rig.tile(), (Tile{0, 1}));

  Rig fight = Rig::drawn({"#W<#"});
  fight.tap({up});
  EXPECT_EQ(fight.count<EnemyHit>(), 1);
  EXPECT_EQ(fight.tile().x, 2);
}

TEST(TheShield, TheShieldStopsEveryBiteAndBallFromEverySide) {
  Rig rig = Rig::drawn({"#W#", "A^A", "#W#"});
  rig.play(seconds(20), {action});
  EXPECT_GT(rig.count<Blocked>(), 40);
  EXPECT_EQ(rig.knight().hp, 6);
}

TEST(TheShield, BehindTheShieldHeStepsFourWaysByTheCameraWithoutTurningAndFaster) {
  const std::array<std::pair<Button, Tile>, 4> steps{{{up, {2, 1}}, {down, {0, 1}}, {left, {1, 0}}, {right, {1, 2}}}};
  for (const auto& [button, tile] : steps) {
    Rig rig = Rig::drawn({"...#", ".>.#", "...#"});
    const Ticks ticks = rig.tap({action, button});
    EXPECT_EQ(rig.tile(), tile);
    EXPECT_EQ(rig.knight().body.facing, Direction::east);
    EXPECT_LT(ticks, Rig::drawn({">.#"}).tap({up}));
  }
}

TEST(TheShield, HeCannotAttackBehindTheShield) {
  Rig rig = Rig::drawn({">W#"});
  rig.play(seconds(5), {action, up});
  EXPECT_EQ(rig.count<EnemyHit>(), 0);
}

TEST(TheCompass, After120IdleFramesTheCompassPointsToTheKeyAndThenToTheStairs) {
  Rig rig = Rig::drawn({">K#."});
  rig.play(119);
  EXPECT_EQ(compass(rig.state), std::nullopt);
  rig.play(1);
  EXPECT_EQ(compass(rig.state), (Tile{1, 0}));
  rig.play(1, {up});
  EXPECT_EQ(rig.play_until([&] { return compass(rig.state).has_value(); }), 120);
  EXPECT_EQ(compass(rig.state), (Tile{3, 0}));
  rig.play(1, {action});
  EXPECT_EQ(compass(rig.state), std::nullopt);
}

TEST(ThePause, ThePauseIsToldThatCancelEndsTheRun) { EXPECT_TRUE(stage::load_profile(definition()).cancel_ends_run); }

TEST(Ants, AFarAntWandersATileNowAndThen) {
  Rig rig = Rig::drawn({".....#^#", "..A..###", ".....###"});
  std::set<Tile> visited;
  int steps = 0;
  for (Ticks tick = 0; tick < seconds(120); ++tick) {
    const Tile last = rig.enemy().body.tile;
    rig.play(1);
    ASSERT_LE(manhattan(last, rig.enemy().body.tile), 1);
    steps += last != rig.enemy().body.tile ? 1 : 0;
    visited.insert(rig.enemy().body.tile);
  }
  EXPECT_NEAR(steps, 45, 25);
  EXPECT_GT(visited.size(), 5U);
  EXPECT_EQ(rig.count<AntNoticed>(), 0);
}

TEST(Ants, ANearAntChasesRoundACornerAndBitesFromTheNextTile) {
  Rig rig = Rig::drawn({"..A#", ".###", "^###"});
  rig.await<WindUp>();
  EXPECT_EQ(rig.enemy().body.tile, (Tile{0, 1}));
  rig.await<Hurt>();
  EXPECT_EQ(rig.knight().hp, 5);
}

TEST(Wizards, AWizardStandsStillAndOnlyEverThrows) {
  Rig rig = Rig::drawn({">W..#", "....#"});
  rig.play(seconds(4));
  EXPECT_EQ(rig.enemy().body.tile, (Tile{1, 0}));
  EXPECT_GT(rig.count<BallThrown>(), 1);
  EXPECT_EQ(rig.count<Hurt>(), rig.count<BallBurst>());
  EXPECT_EQ(rig.count<Bite>(), 0);
}

TEST(Wizards, AnAttackPushesAWizardBack) {
  Rig rig = Rig::drawn({">W..#"});
  rig.tap({up});
  rig.play(seconds(3));
  EXPECT_EQ(rig.enemy().body.tile, (Tile{2, 0}));
}

TEST(Wizards, ABallFliesStraightSoASidestepEscapesIt) {
  Rig rig = Rig::drawn({"#.>....W#", "#.......#"});
  rig.await<BallThrown>();
  rig.tap({action, right});
  while (!rig.floor().balls.empty()) {
    ASSERT_EQ(rig.floor().balls[0].position.y, 0_fx);
    rig.play(1);
  }
  EXPECT_EQ(rig.count<Hurt>(), 0);
  EXPECT_EQ(maze::tile_at({std::get<BallBurst>(rig.log.back()).x, 0_fx}).x, 0) << "it ends on the wall";
}

TEST(Enemies, EveryEnemyFallsToExactlyTwoAttacks) {
  for (const char* row : {">A#", ">W#", ">A...#", ">W...#"}) {
    Rig rig = Rig::drawn({row});
    rig.await<EnemyHit>({up});
    EXPECT_EQ(rig.floor().enemies.size(), 1U) << row;
    rig.await<EnemyHit>({up});
    EXPECT_TRUE(rig.floor().enemies.empty()) << row;
    EXPECT_EQ(rig.count<EnemyDefeated>(), 1);
  }
}

TEST(Scoring, AKeyIs500ADoor400AnAttack10AndADefeat100) {
  Rig rig = Rig::drawn({">KD.W#"});
  rig.await<KeyCollected>({up});
  EXPECT_EQ(rig.state.subtotal, 500);
  rig.await<DoorUnlocked>({up});
  EXPECT_EQ(rig.state.subtotal, 900);
  rig.await<EnemyHit>({up});
  EXPECT_EQ(rig.state.subtotal, 910);
  rig.await<EnemyDefeated>({up});
  EXPECT_EQ(rig.state.subtotal, 1020);
  rig.play(100, {action, down});
  rig.play(100, {up});
  EXPECT_EQ(rig.state.subtotal, 1020) << "neither key nor door pays twice";
}

TEST(Scoring, OnlyAWinEarnsTheBonusForHeartsAndWholeSeconds) {
  const auto score = [](int32_t floors_won, int32_t subtotal, int32_t hp, Ticks left) {
    Rig rig;
    rig.state.floors_won = floors_won;
    rig.state.subtotal = subtotal;
    rig.knight().hp = hp;
    rig.state.ticks_left = left;
    return rig.tally().score;
  };
  EXPECT_EQ(score(3, 6420, 6, seconds(75)), 28'890);
  EXPECT_EQ(score(3, 2700, 1, seconds(1)), 3624);
  EXPECT_EQ(score(3, 2700, 1, seconds(2) - 1), 3624);
  EXPECT_EQ(score(3, 2710, 1, 0), 3614) << "3613.3 is rounded up";
  EXPECT_EQ(score(2, 2700, 6, seconds(75)), 2700);
  EXPECT_EQ(score(2, 2700, 0, seconds(75)), 2700);
  EXPECT_EQ(score(2, 2700, 6, 0), 2700);
}

}  // namespace
}  // namespace clew::knight::test
