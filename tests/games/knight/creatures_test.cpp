// Descent's enemies, and the answer to each.
#include "games/knight/arena.hpp"

namespace clew::knight::test {
namespace {

TEST(APillBug, IsArmouredInFrontButNotBehindNorWhenStaggered) {
  Arena front({">p#"});
  front.strike();
  EXPECT_EQ(std::pair(front.count<descent::Glanced>(), front.enemy().wounds), std::pair(1, 0));
  front.parry();
  front.strike();
  EXPECT_EQ(front.enemies(), 0);
  Arena behind({"#p<."});
  behind.strike();
  EXPECT_EQ(behind.enemy().wounds, 1);
}

TEST(AWasp, DartsAlongALineAndStings) {
  Arena arena({">...z."});
  arena.await<descent::Unleashed>();
  EXPECT_EQ(arena.await<Hurt>(), 3 * descent::dart_ticks_per_tile);
  EXPECT_EQ(arena.last<Hurt>().source, Attacker::wasp);
}

TEST(AWasp, ThatMissesIsStaggeredByTheWall) {
  Arena arena({"..v..z.", "##.####"});
  arena.await<WindUp>();
  arena.strike();
  arena.play_until([&] { return arena.enemy().action == EnemyAction::staggered; });
  EXPECT_EQ(std::pair(arena.enemy().body.tile.x, arena.hp()), std::pair(0, full_health));
}

TEST(ASpider, WebsALineAndHoldsHimWithNoShield) {
  Arena arena({">..s."});
  arena.await<descent::Webbed>();
  EXPECT_EQ(arena.floor().ground_at({1, 0}), Ground::web);
  EXPECT_EQ(arena.play_until([&] { return arena.knight().shield; }, {Button::action}), arena.figures().stuck_ticks);
}

TEST(ASpider, ItsThreadIsStoppedByTheShieldAndCutByTheSword) {
  Arena arena({">..s."});
  arena.await<descent::Unleashed>({Button::action});
  EXPECT_EQ(arena.count<descent::Webbed>(), 0);
  arena.strike();
  EXPECT_EQ(arena.last<descent::Cleared>().ground, Ground::web);
}

TEST(ABombardier, BurstsBesideHimAndEarnsNothing) {
  Arena arena({">.b."});
  arena.await<Hurt>();
  EXPECT_EQ(arena.last<Hurt>().source, Attacker::burst);
  EXPECT_EQ(std::pair(arena.enemies(), arena.state.subtotal), std::pair(0, 0));
}

TEST(ABombardier, OnceStruckRollsAwayAndBurstsAmongItsFriends) {
  Arena arena({">b...a."});
  arena.asleep().strike();
  arena.await<descent::Burst>();
  EXPECT_EQ(std::pair(arena.run().links, arena.hp()), std::pair(2, full_health));
}

TEST(ANurse, HatchesThreeAntsAndRunsAway) {
  Arena arena({">.n....", "......."});
  arena.play(seconds(15), {Button::action});
  EXPECT_EQ(arena.enemies(), 4);
  EXPECT_GT(manhattan(arena.enemy().body.tile, arena.tile()), 2);
}

TEST(AQueen, IsHurtOnlyJustAfterSheAttacksAndIsNeverKnockedBack) {
  Arena arena({">qO."});
  arena.strike();
  EXPECT_EQ(arena.enemy().wounds, 0);
  arena.await<Hurt>();
  arena.play(arena.tuning().knight.push_ticks);
  arena.strike();
  EXPECT_EQ(std::pair(arena.enemy().wounds, arena.enemy().body.tile.x), std::pair(1, 1));
}

TEST(AQueen, CallsTwoGuardsAndLearnsAMoveWithEachPhase) {
  for (const auto& [wounds, move] :
       {std::pair{0, descent::Move::bite}, {5, descent::Move::ball}, {10, descent::Move::dart}}) {
    Arena arena({"####.#.", ">...q##", "####.##"});
    arena.floor().enemies[0].wounds = wounds;
    arena.play(1);
    EXPECT_EQ(arena.enemies(), wounds == 0 ? 1 : 3);
    arena.floor().enemies.resize(1);
    arena.await<WindUp>();
    EXPECT_EQ(arena.enemy().traits->move, move);
  }
}

TEST(AQueen, FromHerSecondPhaseBurstsBesideHimUnharmed) {
  Arena arena({">q#"});
  arena.enemy().wounds = 5;
  arena.await<Hurt>();
  EXPECT_EQ(std::pair(arena.last<Hurt>().source, arena.enemy().wounds), std::pair(Attacker::burst, 5));
}

TEST(AQueen, LeavesTheKeyWhereSheFalls) {
  Arena arena({">q.."});
  arena.enemy().wounds = arena.enemy().traits->toughness - 1;
  arena.asleep().strike();
  arena.strike();
  EXPECT_TRUE(arena.floor().has_key);
}

TEST(AQueen, IsTougherOnFloorsTenAndFifteen) {
  const Arena arena({">."});
  const auto hp_on = [&](int32_t level) {
    return descent::make_enemy(arena.figures(), level, 0, EnemyKind::queen, {}).hp();
  };
  EXPECT_EQ((std::array{hp_on(5), hp_on(10), hp_on(15)}), (std::array{14, 21, 28}));
}

}  // namespace
}  // namespace clew::knight::test
