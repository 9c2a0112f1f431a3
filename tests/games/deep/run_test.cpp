// Swimming, eggs, health, medals, home and difficulty.
#include "games/deep/tank.hpp"

namespace clew::deep {
namespace {

const std::vector<std::string> pool{".........", ".........", ".........", ".........", "....S....",
                                    ".........", ".........", ".........", "........."};

TEST(Swimming, EachKeySwimsItsWay) {
  for (const auto& [button, way] : {std::pair{Button::up, Tile{0, -1}}, std::pair{Button::left, Tile{-1, 0}},
                                    std::pair{Button::down, Tile{0, 1}}, std::pair{Button::right, Tile{1, 0}}}) {
    Tank tank(pool);
    tank.hold({button}, 22);
    EXPECT_EQ(maze::tile_at(tank.fish().at), tank.config.reef.home + way);
  }
}

TEST(Swimming, IsAsFastOnADiagonalAndGlidesALittle) {
  Tank straight(pool);
  Tank diagonal(pool);
  straight.hold({Button::right}, 60);
  diagonal.hold({Button::right, Button::down}, 60);
  EXPECT_NEAR(to_float(length(straight.fish().velocity)) * 60, 3.2, 0.02);
  EXPECT_NEAR(to_float(length(diagonal.fish().velocity)) * 60, 3.2, 0.02);
  const Point let_go = straight.fish().at;
  straight.wait(60);
  EXPECT_NEAR(distance(let_go, straight.fish().at), 0.2, 0.1);
  EXPECT_EQ(straight.fish().velocity, Point{});
}

TEST(Swimming, WallsStopItAndANearMissIsNudgedRoundTheCorner) {
  Tank tank({"####", "#S.#", "##.#", "##.#"});
  tank.hold({Button::down}, 60);
  EXPECT_EQ(maze::tile_at(tank.fish().at), (Tile{1, 1}));
  tank.fish().at.x += 0.2_fx;
  tank.hold({Button::down}, 60);
  EXPECT_EQ(maze::tile_at(tank.fish().at), (Tile{2, 3}));
}

TEST(Swimming, SightIsASmallCircleThatWallsBlock) {
  Tank tank({"S.......", "#.......", "........"});
  EXPECT_TRUE(is_lit(tank.config, tank.state, {4.9_fx, 0_fx}));
  EXPECT_FALSE(is_lit(tank.config, tank.state, {5.1_fx, 0_fx}));
  EXPECT_FALSE(is_lit(tank.config, tank.state, {0_fx, 2_fx}));
}

TEST(Swimming, KelpSlowsACurrentGoesOneWayAndNeitherHurts) {
  Tank kelp({"Skkkkkk"});
  kelp.hold({Button::right}, 60);
  EXPECT_NEAR(to_float(kelp.fish().velocity.x) * 60, 1.6, 0.02);
  Tank current({"S>>.."});
  current.hold({Button::right}, 60);
  current.hold({Button::left}, 300);
  EXPECT_GT(current.fish().at.x, 2_fx);
  EXPECT_EQ(kelp.fish().hp + current.fish().hp, 200);
}

TEST(Eggs, ATouchCollectsAnEggAndScoresOne) {
  Tank tank({"#S.o."});
  tank.hold({Button::right}, 90);
  EXPECT_EQ(tank.all<EggCollected>().size(), 1);
  EXPECT_EQ(Rules::tally(tank.config, tank.state).score, 1);
  EXPECT_EQ(eggs_left(tank.state), 19);
}

TEST(TheEnd, TheLastEggWins) {
  Tank tank({"So.o"}, 18);
  tank.until<EggCollected>({Button::right});
  EXPECT_FALSE(Rules::outcome(tank.state));
  tank.until<EggCollected>({Button::right});
  EXPECT_EQ(Rules::outcome(tank.state), sim::Outcome::won);
}

TEST(TheEnd, HealthStartsAt100AndNoneLosesButKeepsTheMedal) {
  EXPECT_EQ(Tank(1).fish().hp, 100);
  Tank tank({"#S.A"}, 8);
  tank.fish().hp = 5;
  tank.state.healed = true;
  tank.until<Hurt>();
  EXPECT_EQ(tank.all<Hurt>().at(0).damage, 20);
  EXPECT_EQ(Rules::outcome(tank.state), sim::Outcome::lost);
  EXPECT_EQ(Rules::tally(tank.config, tank.state).details,
            Value::map({{"eggs", 8}, {"hp", 0}, {"medal", "bronze"}, {"cause", "angler"}}));
}

TEST(Ending, TheActionButtonStaysHomeOnlyThereAndWithAnEgg) {
  Tank tank({"#S..o"});
  tank.hold({Button::action}, 5);
  tank.hold({Button::right}, 90);
  tank.hold({Button::action}, 5);
  tank.hold({Button::left}, 90);
  EXPECT_FALSE(Rules::outcome(tank.state));
  tank.hold({Button::action}, 1);
  EXPECT_EQ(Rules::outcome(tank.state), sim::Outcome::quit);
}

TEST(Medals, BronzeAt8SilverAt12GoldAt16) {
  for (const auto& [eggs, medal] : std::vector<std::pair<int, const char*>>{{0, "none"},
                                                                            {7, "none"},
                                                                            {8, "bronze"},
                                                                            {11, "bronze"},
                                                                            {12, "silver"},
                                                                            {15, "silver"},
                                                                            {16, "gold"},
                                                                            {20, "gold"}}) {
    const Tank tank({"#S"}, eggs);
    EXPECT_EQ(Rules::tally(tank.config, tank.state).details.at("medal").as_text(), medal) << eggs;
  }
}

TEST(Medals, EqualRunsRankByHealthThenByTime) {
  const auto rank = [](int32_t hp, Ticks ticks) {
    Tank tank({"#S"}, 9);
    tank.wait(ticks);
    tank.fish().hp = hp;
    return Rules::tally(tank.config, tank.state).tie_breaks;
  };
  EXPECT_GT(rank(50, 90), rank(40, 10));
  EXPECT_GT(rank(50, 10), rank(50, 90));
}

TEST(Home, HealsOnceAndWastesNothing) {
  Tank tank({"#S"});
  for (const auto& [before, after] : {std::pair{90, 90}, std::pair{40, 65}, std::pair{30, 30}}) {
    tank.fish().hp = before;
    tank.wait(10);
    EXPECT_EQ(tank.fish().hp, after);
  }
}

/// Carries the fish to each egg in turn. `check` gets the tank and the number of creatures before the egg.
template <class Check>
void collect_all(Tank& tank, Check check) {
  while (!Rules::outcome(tank.state)) {
    const auto turtle = std::ranges::find_if(tank.state.creatures, [](const Creature& it) { return it.eggs > 0; });
    tank.fish() = {.at = turtle != tank.state.creatures.end() ? turtle->at : centre_of(tank.state.eggs.back())};
    const size_t before = tank.state.creatures.size();
    tank.wait(1);
    check(before);
  }
}

TEST(Difficulty, EveryEggBringsMoreAndFasterEnemiesAndDimsBothLights) {
  Tank tank(3);
  EggCollected last{.sight = 5_fx, .enemy_light = 1_fx, .enemy_speed = 1_fx, .enemy_count = enemy_count(tank.state)};
  collect_all(tank, [](size_t) {});
  ASSERT_EQ(tank.all<EggCollected>().size(), 20);
  for (const EggCollected& egg : tank.all<EggCollected>()) {
    EXPECT_EQ(egg.enemy_count, last.enemy_count + (egg.eggs == 12 ? 2 : 1));
    EXPECT_GT(egg.enemy_speed, last.enemy_speed);
    EXPECT_LT(egg.sight, last.sight);
    EXPECT_LT(egg.enemy_light, last.enemy_light);
    EXPECT_EQ(egg.angler_colour, egg.eggs < 4    ? "green"
                                 : egg.eggs < 8  ? "yellow"
                                 : egg.eggs < 12 ? "red-orange"
                                                 : "red");
    last = egg;
  }
  EXPECT_EQ(last.sight, 2.5_fx);
  EXPECT_EQ(std::ranges::count(tank.state.creatures, Kind::angler, &Creature::kind), 2);
}

TEST(Difficulty, NothingAppearsInSightOfTheFish) {
  for (Seed seed = 1; seed <= 40; ++seed) {
    Tank tank(seed);
    collect_all(tank, [&](size_t before) {
      for (size_t index = before; index < tank.state.creatures.size(); ++index) {
        EXPECT_FALSE(is_visible(tank.config, tank.state, tank.creature(index))) << seed;
        EXPECT_FALSE(within(tank.creature(index).at, tank.fish().at, glow_reach)) << seed;
      }
    });
  }
}

}  // namespace
}  // namespace clew::deep
