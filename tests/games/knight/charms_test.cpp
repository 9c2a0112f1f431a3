// What each charm changes.
#include "games/knight/arena.hpp"

namespace clew::knight::test {
namespace {

using Pair = std::pair<int32_t, int32_t>;

/// What `scene` measures without the charm, and with it.
Pair without_and_with(Charm charm, const std::vector<std::string>& rows, int32_t (*scene)(Arena&)) {
  Arena plain(rows);
  Arena charmed(rows, {charm});
  return {scene(plain), scene(charmed)};
}

int32_t hits_of_a_swing(Arena& arena) {
  arena.asleep().strike();
  return arena.count<EnemyHit>();
}

int32_t place_after_a_swing(Arena& arena) {
  arena.asleep().strike();
  return arena.enemy().body.tile.x;
}

TEST(Charms, LongThornStrikesTwoTiles) {
  EXPECT_EQ(without_and_with(Charm::long_thorn, {">aa."}, hits_of_a_swing), Pair(1, 2));
}

TEST(Charms, ScytheStrikesToBothSides) {
  EXPECT_EQ(without_and_with(Charm::scythe, {"a..", ">a.", "a.."}, hits_of_a_swing), Pair(1, 3));
}

TEST(Charms, AnvilWoundsAgainstAWall) {
  EXPECT_EQ(without_and_with(Charm::anvil, {">a#"}, hits_of_a_swing), Pair(1, 2));
}

TEST(Charms, NutcrackerPiercesAPillBug) {
  EXPECT_EQ(without_and_with(Charm::nutcracker, {">p."}, hits_of_a_swing), Pair(0, 1));
}

TEST(Charms, MalletKnocksTwoTiles) {
  EXPECT_EQ(without_and_with(Charm::mallet, {">a...."}, place_after_a_swing), Pair(2, 3));
}

TEST(Charms, BashStaggersAndKnocksBack) {
  const auto scene = [](Arena& arena) {
    arena.asleep().tap({Button::action, Button::up});
    return arena.enemy().action == EnemyAction::staggered ? arena.enemy().body.tile.x : 0;
  };
  EXPECT_EQ(without_and_with(Charm::bash, {">p.."}, scene), Pair(0, 2));
}

TEST(Charms, DashCarriesHimThroughTheFallenSafely) {
  const auto scene = [](Arena& arena) {
    arena.fell_one();
    return arena.knight().safe > 0 ? arena.tile().x : 0;
  };
  EXPECT_EQ(without_and_with(Charm::dash, {">.."}, scene), Pair(0, 1));
}

TEST(Charms, PrismReturnsThreeBallsForOne) {
  const auto scene = [](Arena& arena) {
    arena.parry();
    return static_cast<int32_t>(arena.run().returned.size());
  };
  EXPECT_EQ(without_and_with(Charm::prism, {".....", ">..w.", "....."}, scene), Pair(1, 3));
}

TEST(Charms, BarbsWoundWhoeverIsParried) {
  const auto scene = [](Arena& arena) {
    arena.parry();
    return arena.enemy().wounds;
  };
  EXPECT_EQ(without_and_with(Charm::barbs, {">a."}, scene), Pair(0, 1));
}

TEST(Charms, TaprootHoldsHisGroundUnderABlockedBlow) {
  const auto scene = [](Arena& arena) {
    arena.await<Blocked>({Button::action});
    return arena.tile().x;
  };
  EXPECT_EQ(without_and_with(Charm::taproot, {".>a."}, scene), Pair(0, 1));
}

TEST(Charms, VeilSparesHimABurst) {
  const auto scene = [](Arena& arena) {
    arena.await<descent::Burst>();
    return arena.hp();
  };
  EXPECT_EQ(without_and_with(Charm::veil, {">b."}, scene), Pair(5, 6));
}

TEST(Charms, StiltsCrossThornsWebsAndWater) {
  const auto harms = [](Arena& arena) {
    arena.strike();
    arena.tap({Button::action, Button::down});
    return arena.count<Hurt>() + arena.count<descent::Webbed>();
  };
  EXPECT_EQ(without_and_with(Charm::stilts, {".>x."}, harms), Pair(1, 0));
  EXPECT_EQ(without_and_with(Charm::stilts, {"+>#."}, harms), Pair(1, 0));
  EXPECT_EQ(without_and_with(Charm::stilts, {">~."}, [](Arena& it) { return it.tap({Button::up}); }), Pair(28, 14));
}

TEST(Charms, EmberKeepsTheChainWhileHeHoldsTheKey) {
  const auto scene = [](Arena& arena) {
    arena.fell_one();
    arena.strike();
    arena.play(seconds(10));
    return arena.run().links;
  };
  EXPECT_EQ(without_and_with(Charm::ember, {">K."}, scene), Pair(0, 1));
  EXPECT_EQ(without_and_with(Charm::ember, {">.."}, scene), Pair(0, 0));
}

TEST(Charms, SilkKeepsTheChainThroughAWound) {
  const auto scene = [](Arena& arena) {
    arena.fell_one();
    arena.await<Hurt>();
    return arena.run().links;
  };
  EXPECT_EQ(without_and_with(Charm::silk, {"a>.."}, scene), Pair(0, 1));
}

TEST(Charms, VaneTurnsHimToWhoeverIsParried) {
  const auto scene = [](Arena& arena) {
    arena.parry();
    arena.strike();
    return arena.enemies();
  };
  EXPECT_EQ(without_and_with(Charm::vane, {"^a."}, scene), Pair(1, 0));
}

TEST(Charms, FuryDoublesBlowsFromTheFifthLink) {
  for (const int32_t links : {4, 5}) {
    Arena arena({">a.."}, {Charm::fury});
    arena.run().links = links;
    arena.strike();
    EXPECT_EQ(arena.enemies(), links == 5 ? 0 : 1);
  }
}

TEST(Charms, MoultGivesThreeHeartsOnce) {
  const auto scene = [](Arena& arena) {
    arena.knight().hp = 1;
    arena.play(seconds(20));
    return arena.count<Hurt>();
  };
  EXPECT_EQ(without_and_with(Charm::moult, {">a#"}, scene), Pair(1, 4));
}

TEST(Charms, BellStaggersAllWithinThreeSteps) {
  const auto scene = [](Arena& arena) {
    arena.parry();
    return static_cast<int32_t>(std::ranges::count(arena.floor().enemies, EnemyAction::staggered, &Enemy::action));
  };
  EXPECT_EQ(without_and_with(Charm::bell, {">a#aa#"}, scene), Pair(1, 2));
}

TEST(Charms, NectarHealsAtEverySixthLink) {
  const auto scene = [](Arena& arena) {
    arena.knight().hp = 1;
    for (int kill = 0; kill < 17; ++kill) arena.fell_one();
    return arena.hp();
  };
  EXPECT_EQ(without_and_with(Charm::nectar, {">.."}, scene), Pair(1, 3));
}

TEST(Charms, SporesLeaveAFuseAtEveryThirdLink) {
  const auto scene = [](Arena& arena) {
    for (int kill = 0; kill < 8; ++kill) arena.fell_one();
    return arena.count<descent::FuseLit>();
  };
  EXPECT_EQ(without_and_with(Charm::spores, {">....."}, scene), Pair(0, 2));
}

}  // namespace
}  // namespace clew::knight::test
