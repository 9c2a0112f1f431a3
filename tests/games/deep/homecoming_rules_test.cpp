// Homecoming's string, tide and reefs, and how the fish hides.
#include "games/deep/homecoming_tank.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/homecoming/senses.hpp"

namespace clew::deep {
namespace {

using enum Awareness;

TEST(TheString, AnEggScoresNothingUntilItIsHome) {
  HomecomingTank tank({"S.o.o."});
  tank.swim();
  EXPECT_EQ(tank.state.collected, 1);
  EXPECT_EQ(Rules::tally(tank.config, tank.state).score, 0);
  EXPECT_GT(tank.until<EggsHatched>({Button::left}), 0);
  EXPECT_EQ(Rules::tally(tank.config, tank.state).score, 1);
  EXPECT_EQ(tank.state.collected, 0);
}

TEST(TheString, ScoresItsLengthTimesItself) {
  for (const int32_t eggs : {2, 5, 12}) {
    HomecomingTank tank({"S."}, eggs);
    tank.wait(1);
    EXPECT_EQ(tank.run().score, eggs * eggs);
  }
}

TEST(TheString, SlowsTheFish) {
  EXPECT_LT(HomecomingTank({"S.F......"}, 10).swim(), 0.85F * HomecomingTank({"S.F......"}).swim());
}

TEST(TheString, ALongerOneDrawsHuntersFromFartherOff) {
  for (const int32_t eggs : {0, 12}) {
    HomecomingTank tank({"S.F.....A"}, eggs);
    tank.wait(1);
    EXPECT_EQ(tank.awareness(), eggs == 0 ? unaware : hunting);
  }
}

TEST(TheString, ABiteScattersHalfOfItAndAStingAQuarter) {
  for (const auto& [row, left] : {std::pair("S....FA....", 4), {"S....FB....", 6}}) {
    HomecomingTank tank({row}, 8);
    tank.creature().at = tank.fish().at;
    tank.wait(1);
    EXPECT_EQ(tank.state.collected, left);
    EXPECT_EQ(std::ssize(tank.stay().scattered), 8 - left);
  }
}

TEST(TheString, AScatteredEggCanBeCaughtUntilItSinks) {
  for (const bool late : {false, true}) {
    HomecomingTank tank({"S.F..."});
    tank.stay().scattered.push_back({centre_of({4, 0}), tank.tuning().string.sink_ticks});
    tank.wait(late ? tank.tuning().string.sink_ticks.value : 0);
    tank.swim();
    EXPECT_EQ(tank.state.collected, late ? 0 : 1);
  }
}

TEST(TheString, DeathLosesItAndEndsTheRun) {
  HomecomingTank tank({"S.F.A"}, 6);
  tank.run().score = 9;
  tank.fish().hp = 20;
  tank.until<Hurt>();
  EXPECT_EQ(Rules::outcome(tank.state), sim::Outcome::lost);
  EXPECT_EQ(Rules::tally(tank.config, tank.state).score, 9);
}

TEST(Dousing, LeavesTheFishNearlyBlind) {
  HomecomingTank tank({"S.F..B"});
  EXPECT_TRUE(is_visible(tank.config, tank.state, tank.creature()));
  tank.hold({Button::action}, 1);
  EXPECT_FALSE(is_visible(tank.config, tank.state, tank.creature()));
  EXPECT_TRUE(is_lit(tank.config, tank.state, centre_of({3, 0})));
  EXPECT_FALSE(is_lit(tank.config, tank.state, centre_of({4, 0})));
}

TEST(Dousing, SlowsTheFish) {
  EXPECT_NEAR(HomecomingTank({"S....."}).swim({Button::right, Button::action}) / HomecomingTank({"S....."}).swim(),
              0.76, 0.01);
}

TEST(Dousing, AHunterSearchesWhereItLastSawTheFishAndThenGivesUp) {
  HomecomingTank tank({"S.........F..A"});
  tank.wait(1);
  EXPECT_EQ(tank.awareness(), hunting);
  const Point seen_at = tank.fish().at;
  tank.hold({Button::action, Button::left}, seconds(1));
  EXPECT_EQ(tank.awareness(), searching);
  EXPECT_EQ(tank.creature().mind->goal, seen_at);
  EXPECT_GT(tank.until<Eluded>({Button::action, Button::left}), 0);
  EXPECT_EQ(tank.awareness(), unaware);
  EXPECT_EQ(tank.fish().hp, full_health);
}

TEST(Hunters, StopShortWhenTheyNoticeAndThenOutswimALitFish) {
  HomecomingTank tank({"S" + std::string(60, '.') + "F..A"}, 4);
  const Point start = tank.creature().at;
  tank.hold({Button::left}, tank.tuning().senses.startle_ticks);
  EXPECT_EQ(tank.creature().at, start);
  EXPECT_EQ(tank.all<Noticed>().size(), 1);
  EXPECT_GT(tank.until<Hurt>({Button::left}, seconds(12)), 0);
}

TEST(Hunters, OneThatIsAfterTheFishIsMarkedThroughRock) {
  HomecomingTank tank({"S.F#A"});
  EXPECT_FALSE(is_marked(tank.state, tank.creature()));
  tank.wait(1);
  EXPECT_TRUE(is_marked(tank.state, tank.creature()));
}

TEST(Hunters, AnAnglerFeelsLightThroughRockAndABarracudaDoesNot) {
  HomecomingTank tank({"S.F#A", "#####", "##C.#"});
  tank.wait(1);
  EXPECT_EQ(tank.awareness(0), hunting);
  EXPECT_EQ(tank.awareness(1), unaware);
  HomecomingTank in_line({"S.F..C"});
  EXPECT_GT(in_line.until<Hurt>(), 0);
  EXPECT_EQ(in_line.fish().hp, 85);
}

TEST(Hunters, ASharkFeelsSwimmingAndSeesNoLight) {
  HomecomingTank tank({"S.F..H"});
  tank.wait(1);
  EXPECT_EQ(tank.awareness(), unaware);
  tank.hold({Button::action, Button::right}, 5);
  EXPECT_EQ(tank.awareness(), hunting);
  tank.until<Hurt>({Button::right});
  EXPECT_EQ(tank.fish().hp, 75);
}

TEST(Cover, InKelpAHunterSwimsOverALitFish) {
  HomecomingTank tank({"S..k.A"}, 10);
  tank.fish().at = centre_of({3, 0});
  tank.creature().mind->goal = centre_of({1, 0});
  tank.wait(seconds(3));
  EXPECT_LT(tank.creature().at.x, 2.5_fx);
  EXPECT_TRUE(tank.all<Noticed>().empty() && tank.all<Hurt>().empty());
}

TEST(Cover, NothingHurtsTheFishAtHome) {
  HomecomingTank tank({"SB"});
  tank.creature().at = tank.fish().at;
  tank.wait(10);
  EXPECT_EQ(tank.fish().hp, full_health);
}

TEST(Darting, IsFastAndCostsBreathThatComesBack) {
  HomecomingTank tank({"S" + std::string(40, '.')});
  EXPECT_GT(tank.swim({Button::right, Button::alt}), HomecomingTank({"S......"}).swim() + 0.7F);
  EXPECT_EQ(tank.all<Darted>().size(), 1);
  for (int press = 0; press < 2; ++press) {
    tank.wait(1);
    tank.swim({Button::right, Button::alt});
  }
  EXPECT_EQ(tank.all<Darted>().size(), 2);
  EXPECT_GT(tank.until<Darted>({Button::right, Button::alt}, tank.tuning().dart.breath_ticks), 0);
}

TEST(Darting, ItsNoiseBringsHuntersInEarshot) {
  HomecomingTank tank({"S.F...#A......A"});
  tank.hold({Button::action, Button::right, Button::alt}, 1);
  EXPECT_EQ(tank.awareness(0), searching);
  EXPECT_EQ(tank.awareness(1), unaware);
}

TEST(Meddling, AnEelStunsAHunterThatIsLedOverIt) {
  HomecomingTank tank({"S.F..LA"});
  ASSERT_GT(tank.until<Foiled>(), 0);
  EXPECT_EQ(tank.creature(1).action, Action::stunned);
  EXPECT_TRUE(tank.has_met(Entry::shock));
  EXPECT_EQ(tank.fish().hp, full_health);
}

TEST(Meddling, AnOctopussJetLeavesInkThatBlindsAHunter) {
  HomecomingTank tank({"S.F.OA"});
  ASSERT_GT(tank.until<Foiled>(), 0);
  EXPECT_EQ(tank.all<Foiled>()[0].by, Foil::ink);
  tank.wait(seconds(3));
  EXPECT_EQ(tank.awareness(1), searching);
  for (const Hurt& hurt : tank.all<Hurt>()) EXPECT_EQ(hurt.source, Kind::octopus);
}

TEST(Meddling, ATurtleShieldsTheFish) {
  HomecomingTank tank({"S.FTA"});
  tank.creature(0).at = tank.creature(1).at = tank.fish().at;
  tank.wait(1);
  EXPECT_EQ(tank.fish().hp, full_health);
  EXPECT_EQ(tank.creature(1).action, Action::stunned);
  EXPECT_TRUE(tank.has_met(Entry::shield));
}

TEST(Hazards, ABloomMakesADousedFishShineForAWhile) {
  HomecomingTank tank({"S.Fb....."});
  const Fixed lit = shine_of(tank.config, tank.state);
  tank.swim({Button::action, Button::right});
  EXPECT_EQ(shine_of(tank.config, tank.state), lit);
  tank.hold({Button::action}, tank.tuning().hazards.glitter_ticks);
  EXPECT_LT(shine_of(tank.config, tank.state), 1_fx);
}

TEST(Hazards, ANetHoldsAllButADart) {
  EXPECT_LT(HomecomingTank({"S.Fn....."}).swim(), 1.5F);
  EXPECT_GT(HomecomingTank({"S.Fn....."}).swim({Button::right, Button::alt}), 2.5F);
}

TEST(Hazards, AShrimpSnapsAtALitLanternAndBringsHunters) {
  HomecomingTank dark({"S.F.P"});
  EXPECT_EQ(dark.until<Snapped>({Button::action}, seconds(2)), -1);
  HomecomingTank tank({"S.F.P#C#"});
  EXPECT_GT(tank.until<Snapped>(), 30);
  EXPECT_EQ(tank.awareness(1), searching);
}

TEST(Hazards, AVentScaldsOnlyAfterItsWarning) {
  HomecomingTank tank({"S..V"});
  tank.fish().at = tank.creature().at;
  EXPECT_GT(tank.until<Hurt>(), tank.tuning().hazards.vent_rest_ticks + tank.tuning().hazards.vent_warning_ticks);
  EXPECT_EQ(tank.fish().hp, 90);
}

TEST(Hazards, AnEruptingVentStunsAHunter) {
  HomecomingTank tank({"S.F..VA"});
  tank.creature(1).begin(Action::dashing, seconds(2));
  ASSERT_GT(tank.until<Foiled>(), 0);
  EXPECT_EQ(tank.creature(0).action, Action::stunned);
}

TEST(TheTide, TakesTheStringAndEndsARunThatIsShortOfItsQuota) {
  HomecomingTank tank({"S.F"}, 9);
  EXPECT_EQ(tank.until<TideTurned>({}, seconds(longest_tide_seconds)), seconds(tank.tuning().reefs.tide_seconds[0]));
  EXPECT_EQ(tank.all<TideTurned>()[0].eggs_lost, 9);
  EXPECT_EQ(Rules::outcome(tank.state), sim::Outcome::lost);
  EXPECT_EQ(Rules::tally(tank.config, tank.state).details.at("cause").as_text(), "tide");
}

TEST(TheTide, CarriesOnAFishThatHasMetItsQuota) {
  HomecomingTank tank({"S.F"});
  tank.stay().eggs_home = quota_of(tank.config.tuning, tank.run());
  tank.hold({Button::use}, 1);
  EXPECT_FALSE(tank.run().offer.is_open()) << "it is not at home";
  tank.stay().tide = 1;
  tank.wait(1);
  EXPECT_EQ(Rules::offered(tank.config, tank.state).size(), 3);
}

TEST(Reefs, EachQuotaOpensTheNextWithANewHatchlingAndTheThirdIsTheGoal) {
  const Config config = Rules::configure(homecoming_setup(5));
  State state = config.start;
  Events events;
  for (const ReefKind reef : every<ReefKind>) {
    EXPECT_EQ(state.homecoming->reef, reef);
    for (const int32_t eggs : {quota_of(config.tuning, *state.homecoming) - 1, 1}) {
      EXPECT_FALSE(state.homecoming->offer.is_open() || Rules::outcome(state));
      state.collected = eggs;
      Rules::step(config, state, Input::holding({Button::use}), events);
    }
    if (Rules::outcome(state)) break;
    state.fish.hp = 90;
    Rules::step(config, state, Input{.choice = 0}, events);
    EXPECT_EQ(state.fish.hp, 90);
  }
  EXPECT_EQ(Rules::outcome(state), sim::Outcome::won);
  ASSERT_EQ(state.homecoming->hatchlings.size(), 2);
  EXPECT_NE(state.homecoming->hatchlings[0], state.homecoming->hatchlings[1]);
}

TEST(Reefs, EachHasItsOwnHazardAndCreature) {
  const Config config = Rules::configure(homecoming_setup(3));
  constexpr std::array<std::array<std::string_view, 2>, reef_count> own{
      {{"bloom", "barracuda"}, {"net", "shrimp"}, {"vent", "shark"}}};
  for (int32_t level = 1; level <= reef_count; ++level) {
    const Value entities = Rules::level(config, level).entities;
    for (int32_t owner = 1; owner <= reef_count; ++owner) {
      for (const std::string_view kind : own[owner - 1]) {
        const auto is_one = [&](const Value& it) { return it.at("kind").as_text() == kind; };
        EXPECT_EQ(std::ranges::any_of(entities.as_list(), is_one), owner == level) << kind;
      }
    }
  }
}

TEST(Reefs, APlayersOwnMazeServesForAllThree) {
  sim::Setup setup = homecoming_setup(1, 10);
  setup.maze.assign(7, ".......");
  const Config config = Rules::configure(setup);
  for (int32_t level = 1; level <= reef_count; ++level)
    EXPECT_NO_THROW(Rules::validate(config, reef_of_level(config, level).start));
}

TEST(HomecomingSaves, AStateThatCouldNotBeSteppedIsRefused) {
  const Config config = Rules::configure(homecoming_setup(1));
  const auto refuses = [&](void (*spoil)(State&)) {
    State state = config.start;
    spoil(state);
    EXPECT_ANY_THROW(Rules::validate(config, state));
  };
  refuses([](State& it) { it.homecoming.reset(); });
  refuses([](State& it) { it.collected = 1; });
  refuses([](State& it) { it.creatures.back().mind.reset(); });
  refuses([](State& it) { it.creatures.back().mind->goal = {}; });
  refuses([](State& it) { it.homecoming->offer.options = {12}; });
  Tank standard(1);
  standard.creature().kind = Kind::shark;
  EXPECT_ANY_THROW(Rules::validate(standard.config, standard.state));
}

}  // namespace
}  // namespace clew::deep
