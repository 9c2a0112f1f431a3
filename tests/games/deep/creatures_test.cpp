// Each creature's damage, movement, light and pause.
#include <set>

#include "games/deep/rules/creatures.hpp"
#include "games/deep/tank.hpp"

namespace clew::deep {
namespace {

/// Keeps the fish on top of the enemy, which is the worst that it can do.
void expect_damage_then_pause(const std::string& row, int32_t damage) {
  Tank tank({row});
  tank.state.healed = true;
  std::vector<Ticks> hits;
  for (Ticks tick = 0; tick < seconds(10) && hits.size() < 2; ++tick) {
    tank.fish().at = tank.creature().at;
    tank.wait(1);
    if (tank.all<Hurt>().size() == hits.size()) continue;
    hits.push_back(tick);
    EXPECT_EQ(tank.creature().action, Action::stunned);
    EXPECT_EQ(tank.fish().hp, 100 - damage * static_cast<int32_t>(hits.size()));
  }
  ASSERT_EQ(hits.size(), 2);
  EXPECT_EQ(tank.all<Hurt>()[0].source, tank.creature().kind);
  EXPECT_GE(hits[1] - hits[0], seconds(1));
}

TEST(Damage, TheAnglerDoes20ThenPauses) { expect_damage_then_pause("#S...A...", 20); }
TEST(Damage, TheEelDoes5ThenPauses) { expect_damage_then_pause("#S...L...", 5); }
TEST(Damage, TheBlueJellyfishDoes10ThenPauses) { expect_damage_then_pause("#S...B...", 10); }
TEST(Damage, TheGreenJellyfishDoes10ThenPauses) { expect_damage_then_pause("#S...G..*", 10); }
TEST(Damage, TheOctopusDoes15ThenPauses) { expect_damage_then_pause("#S...O...", 15); }

TEST(Hits, KnockBothApart) {
  Tank tank({"#..S..A.."});
  tank.until<Hurt>();
  const State then = tank.state;
  tank.wait(30);
  EXPECT_LT(tank.fish().at.x, then.fish.at.x - 0.2_fx);
  EXPECT_GT(tank.creature().at.x, then.creatures[0].at.x + 0.2_fx);
}

TEST(Angler, FindsTheWayRoundWalls) {
  Tank tank({"#S#A.", "#.##.", "#.##.", "#...."});
  EXPECT_GT(tank.until<Hurt>(), seconds(7));
}

TEST(Angler, SpeedsUpButStaysSlowerThanTheFish) {
  const auto blocks_in_two_seconds = [](int32_t eggs) {
    Tank tank({"#S..........A"}, eggs);
    tank.wait(seconds(2));
    return 12 - to_float(tank.creature().at.x);
  };
  EXPECT_NEAR(blocks_in_two_seconds(0) / 2, 1.2, 0.05);
  EXPECT_NEAR(blocks_in_two_seconds(19) / 2, 2.7, 0.15);
}

TEST(Angler, SometimesWaitsBehindACorner) {
  int waited = 0;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    Tank tank({"#S..#", "###.#", "###.#", "###.#", "###A#"});
    tank.state.random = {seed};
    Ticks lurked = 0;
    while (tank.all<Hurt>().empty() && tank.state.ticks < seconds(20)) {
      tank.wait(1);
      lurked += tank.creature().action == Action::lurking ? 1 : 0;
    }
    EXPECT_FALSE(tank.all<Hurt>().empty());
    waited += lurked > seconds(1) ? 1 : 0;
  }
  EXPECT_GT(waited, 0);
  EXPECT_LT(waited, 20);
}

TEST(Angler, LungesOnlyLateAndAfterAWarningThatCanBeHeeded) {
  Tank early({"#S...A"});
  EXPECT_EQ(early.until<WindUp>({}, seconds(5)), -1);
  Tank late({"#.......S...A"}, 19);
  ASSERT_GT(late.until<WindUp>(), 0);
  late.wait(15);
  EXPECT_EQ(late.until<Hurt>({Button::left}, seconds(1)), -1);
  EXPECT_EQ(late.all<Dash>().size(), 1);
}

TEST(Angler, TheSecondComesRoundTheOtherSide) {
  Tank tank({"#.S...AA", "#.#####.", "#......."});
  tank.wait(seconds(1));
  EXPECT_EQ(maze::tile_at(tank.creature(0).at), (Tile{5, 0}));
  EXPECT_EQ(maze::tile_at(tank.creature(1).at), (Tile{7, 1}));
}

TEST(Eel, LurksUnlitThenChargesStrikesAndGoesBack) {
  Tank tank({"#S......L"});
  const Point den = tank.creature().at;
  tank.wait(seconds(3));
  EXPECT_EQ(tank.creature().at, den);
  EXPECT_FALSE(is_visible(tank.config, tank.state, tank.creature()));
  EXPECT_EQ(light_of(tank.creature()), 0_fx);
  ASSERT_GT(tank.until<WindUp>({Button::right}), 0);
  EXPECT_GT(light_of(tank.creature()), 0_fx);
  tank.hold({Button::left}, 50);
  EXPECT_GT(distance(tank.creature().at, den), 1);
  tank.hold({Button::left}, seconds(3));
  EXPECT_LT(distance(tank.creature().at, den), 0.1);
  EXPECT_EQ(tank.fish().hp, 100);
}

TEST(Eel, ItsHitStunsBrieflyAndLightsTheMazeForThatMoment) {
  Tank tank({"#....SL", "#######", "#......"});
  const Point behind_rock{5_fx, 2_fx};
  EXPECT_FALSE(is_lit(tank.config, tank.state, behind_rock));
  ASSERT_GT(tank.until<Stunned>(), 0);
  tank.wait(40);
  const Point held = tank.fish().at;
  tank.hold({Button::left}, 49);
  EXPECT_LT(distance(tank.fish().at, held), 0.01);
  EXPECT_TRUE(is_lit(tank.config, tank.state, behind_rock));
  tank.hold({Button::left}, 20);
  EXPECT_GT(distance(tank.fish().at, held), 0.5);
  EXPECT_FALSE(is_lit(tank.config, tank.state, behind_rock));
}

TEST(Eel, AStunNeverExtendsItselfButOthersStillHit) {
  Tank tank({"#SL"});
  tank.fish().stun = 80;
  const Ticks taken = tank.until<Hurt>();
  ASSERT_TRUE(taken > 0 && taken < 80);
  EXPECT_EQ(tank.fish().stun, 80 - taken);
  EXPECT_TRUE(tank.all<Stunned>().empty());
}

TEST(BlueJellyfish, IsSlowAndGoesItsOwnWayEachTime) {
  std::set<Tile> ends;
  for (uint64_t seed = 0; seed < 12; ++seed) {
    Tank tank({"#S#.....", "###.....", "###..B..", "###.....", "###....."});
    tank.state.random = {seed};
    for (Ticks tick = 0; tick < seconds(8); ++tick) {
      tank.wait(1);
      ASSERT_LT(length(tank.creature().velocity) * 60, 0.75_fx);
    }
    ends.insert(maze::tile_at(tank.creature().at));
  }
  EXPECT_GE(ends.size(), 5);
}

TEST(GreenJellyfish, PatrolsBetweenTwoPointsAndIsFaster) {
  Tank tank({"#S#.G..#", "######.#", "######*#", "######.#"});
  std::vector<Tile> passed;
  const Ticks nine_blocks = (Fixed::whole(seconds(9)) / tank.config.tuning.jellyfish.green_speed).round();
  for (Ticks tick = 0; tick < nine_blocks; ++tick) {
    tank.wait(1);
    ASSERT_GT(length(tank.creature().velocity) * 60, 1_fx);
    const Tile tile = maze::tile_at(tank.creature().at);
    if (passed.empty() || passed.back() != tile) passed.push_back(tile);
  }
  EXPECT_EQ(passed,
            (std::vector<Tile>{{4, 0}, {5, 0}, {6, 0}, {6, 1}, {6, 2}, {6, 1}, {6, 0}, {5, 0}, {4, 0}, {5, 0}}));
}

TEST(Jellyfish, CanBeSlippedPastInAPassage) {
  Tank tank({"##########", "#S......G#", "##########"});
  tank.creature().post = {1_fx, 1_fx};
  tank.hold({Button::right, Button::up}, seconds(3));
  EXPECT_GT(tank.fish().at.x, tank.creature().at.x + 1_fx);
  EXPECT_EQ(tank.fish().hp, 100);
}

TEST(Lights, AnglersAndJellyfishShowBeyondTheFishsLightAndOthersDoNot) {
  for (const char letter : std::string_view("ALBGOT")) {
    Tank tank({std::string("#S.....") + letter});
    EXPECT_EQ(is_visible(tank.config, tank.state, tank.creature()), letter == 'A' || letter == 'B' || letter == 'G');
    tank.state.collected = 19;
    EXPECT_FALSE(is_visible(tank.config, tank.state, tank.creature()));
  }
}

TEST(Octopus, SwellsJetsAndInksForThreeAndAHalfSeconds) {
  Tank tank({"#SO."});
  ASSERT_GT(tank.until<Inked>(), 30);
  EXPECT_EQ(tank.all<WindUp>().size(), 1);
  tank.state.creatures.clear();
  tank.wait(209);
  EXPECT_GT(tank.fish().ink, 0);
  tank.wait(1);
  EXPECT_EQ(tank.fish().ink, 0);
}

TEST(Turtle, IsHarmlessAndGivesUpItsEggs) {
  Tank tank({"#S.T"});
  tank.until<EggCollected>({Button::right});
  for (Ticks tick = 0; tick < seconds(3); ++tick) {
    tank.fish().at = tank.creature().at;
    tank.wait(1);
  }
  EXPECT_EQ(tank.state.collected, 2);
  EXPECT_EQ(tank.creature().eggs, 0);
  EXPECT_TRUE(tank.all<Hurt>().empty());
}

}  // namespace
}  // namespace clew::deep
