// The rules of The Hunt.
#include "content/phrases.hpp"
#include "core/error.hpp"
#include "games/deep/bot/hunt/angler_percept.hpp"
#include "games/deep/hunt_tank.hpp"

namespace clew::deep {
namespace {

using enum Button;

/// One passage, with home at its west end. `east` starts six blocks from it.
HuntTank hunt_passage(std::string east, int32_t string = 0) {
  east.resize(24, '.');
  const std::string rock(32, '#');
  return HuntTank({rock, "#S....." + east + "#", rock}, string);
}

void let_angler_settle(HuntTank& tank) { tank.wait(tank.tuning().angler.settle_ticks); }

TEST(TheMatch, SeatZeroIsTheFishFirstAndThenTheyChangePlacesOnTheSameReef) {
  const Config config = Rules::configure(hunt_setup(2));
  const HalfTuning& half = config.tuning.hunt->half;
  State state = config.start;
  Events events;
  const auto play = [&](Ticks ticks, const sim::Inputs& inputs) {
    for (; ticks > 0; --ticks) Rules::step(config, state, inputs, events);
  };
  const sim::Inputs first_swims{Input::holding({up}), Input{}};
  play(half.ready_ticks, first_swims);
  EXPECT_EQ(state.fish.at, config.start.fish.at);
  play(10, first_swims);
  EXPECT_NE(state.fish.at, config.start.fish.at);
  play(seconds(half.seconds) - 10 + half.result_ticks, {});
  EXPECT_EQ(state.hunt->fish, 1);
  EXPECT_EQ(state.eggs, config.start.eggs);
  EXPECT_EQ(angler_of(state).at, angler_of(config.start).at);
  play(half.ready_ticks + 10, first_swims);
  EXPECT_EQ(state.fish.at, config.start.fish.at);
  play(seconds(half.seconds) - 10 + half.result_ticks - 1, {});
  EXPECT_FALSE(Rules::outcome(state));
  play(1, {});
  EXPECT_EQ(Rules::outcome(state), sim::Outcome::won);
  EXPECT_EQ(clew::test::events_of<HalfEnded>(events).size(), 2);
}

TEST(TheMatch, MoreEggsWinsButOnlyOnceItIsOver) {
  HuntTank tank = hunt_passage("A");
  const auto winner = [&] { return sim::winner_of(Rules::tally(tank.config, tank.state)); };
  tank.hunt().feats = {{{.eggs_home = 4}, {.eggs_home = 5}}};
  EXPECT_FALSE(winner());
  tank.hunt().phase = HuntPhase::over;
  EXPECT_EQ(winner(), 1);
  tank.hunt().feats[0].eggs_home = 5;
  EXPECT_FALSE(winner());
}

TEST(TheMatch, AnEggCountsOnlyAtHome) {
  HuntTank tank = hunt_passage("oF....................A");
  ASSERT_GT(tank.until<EggCollected>({left}), 0);
  EXPECT_EQ(tank.hunt().feats[0].eggs_home, 0);
  ASSERT_GT(tank.until<EggsHatched>({left}), 0);
  EXPECT_EQ(tank.hunt().feats[0].eggs_home, 1);
  EXPECT_EQ(tank.state.collected, 0);
}

TEST(TheMatch, AHalfEndsEarlyWhenTheFishHasNoHealthOrNoEggsAreLeft) {
  HuntTank caught = hunt_passage("FA");
  caught.fish().hp = caught.tuning().angler.bite;
  EXPECT_GT(caught.until<HalfEnded>({right}, seconds(1)), 0);
  EXPECT_FALSE(Rules::outcome(caught.state));
  HuntTank bare = hunt_passage("F....................A", 2);
  bare.state.eggs.clear();
  ASSERT_GT(bare.until<HalfEnded>({left}, seconds(3)), 0);
  EXPECT_EQ(bare.all<HalfEnded>().front().eggs, 2);
}

TEST(TheMatch, AStateThatCannotBeSteppedIsRefused) {
  const Config config = Rules::configure(hunt_setup(1));
  const std::vector<void (*)(State&)> faults{[](State& it) { it.hunt.reset(); },
                                             [](State& it) { it.hunt->fish = 2; },
                                             [](State& it) { it.hunt->clock = -1; },
                                             [](State& it) { it.hunt->still = longest_wait; },
                                             [](State& it) { it.hunt->facing.x = 900_fx; },
                                             [](State& it) {
                                               it.hunt->wake.push_back({.at = {-5_fx, 0_fx}});
                                             },
                                             [](State& it) { it.hunt->feats[0].eggs_home = 1; },
                                             [](State& it) { it.creatures.pop_back(); },
                                             [](State& it) { angler_of(it).kind = Kind::octopus; }};
  EXPECT_NO_THROW(Rules::validate(config, config.start));
  for (const auto fault : faults) {
    State state = config.start;
    fault(state);
    EXPECT_THROW(Rules::validate(config, state), Error);
  }
}

TEST(TheMatch, TheInstructionsGiveItsFiguresAndLeavePeekingToThePlayers) {
  const content::Phrases text;
  std::string words;
  for (const Value& page : text.at("deep.guide_hunt").as_list()) {
    for (const Value& entry : page.at("entries").as_list()) words += entry.at("text").as_text();
  }
  const Config config = Rules::configure(hunt_setup(1));
  EXPECT_EQ(config.tuning.hunt->half.seconds, 120);
  for (const std::string& fact :
       {std::string("two minutes"), std::to_string(eggs_left(config.start)) + " eggs",
        std::to_string(config.tuning.hunt->angler.bite) + " health", std::string("*peeking* is your own affair")})
    EXPECT_NE(words.find(fact), std::string::npos) << fact;
}

TEST(TheSteeredAngler, IsSlowerThanAFishWithTheLongestStringHoweverOftenItLunges) {
  for (const bool lunges : {false, true}) {
    HuntTank tank = hunt_passage("A....F", 18);
    const DashTuning& dash = tank.config.tuning.angler.dash;
    const Ticks two_lunges = 2 * (dash.wind_up_ticks + dash.ticks + dash.rest_ticks);
    if (lunges) {
      tank.play({right}, {right, action}, two_lunges);
    } else {
      tank.play({right}, {right}, two_lunges);
    }
    EXPECT_GT(distance(tank.fish().at, tank.angler().at), 5) << lunges;
    EXPECT_GT(tank.angler().at.x, 15_fx);
  }
}

TEST(TheSteeredAngler, ABiteSwallowsTheStringAndDazesTheAngler) {
  HuntTank tank = hunt_passage("F.A", 4);
  tank.play({}, {left}, seconds(2));
  ASSERT_EQ(tank.all<Bitten>().size(), 1);
  EXPECT_FALSE(tank.all<Bitten>().front().ambush);
  EXPECT_EQ(tank.fish().hp, full_health - tank.tuning().angler.bite);
  EXPECT_EQ(tank.state.collected, 0);
  EXPECT_EQ(tank.hunt().feats[1].swallowed, 4);
  EXPECT_EQ(tank.angler().action, Action::stunned);
}

TEST(TheSteeredAngler, ALungeIsAnnouncedAndAimedAtAFishInSightWhichCanStillFlee) {
  for (const bool flees : {false, true}) {
    HuntTank tank = hunt_passage("....F.A");
    tank.play({}, {action}, 1);
    EXPECT_EQ(tank.all<WindUp>().size(), 1);
    const Ticks bitten_after = flees ? tank.until<Bitten>({left}, seconds(1)) : tank.until<Bitten>({}, seconds(1));
    EXPECT_EQ(bitten_after > tank.config.tuning.angler.dash.wind_up_ticks, !flees);
  }
}

TEST(TheSteeredAngler, CannotBiteOrHideByTheAnemone) {
  HuntTank tank({"######", "#SA..#", "######"});
  tank.wait(seconds(2));
  EXPECT_FALSE(is_hidden(tank.state, tank.angler()));
  tank.play({}, {left, action}, seconds(3));
  EXPECT_EQ(tank.fish().hp, full_health);
}

TEST(TheSteeredAngler, FromInsideTheRingCannotLungeOrBiteAFishThatIsOutside) {
  HuntTank tank({"######", "#SAF.#", "######"});
  tank.play({}, {action}, 1);
  EXPECT_TRUE(tank.all<WindUp>().empty());
  tank.angler().at.x = 2.5_fx;
  tank.fish().at.x = 2.7_fx;
  tank.play({}, {up}, 1);
  EXPECT_EQ(tank.fish().hp, full_health);
}

TEST(TheLure, AStillAnglerIsAnEggToTheFishUntilItMoves) {
  HuntTank lure = hunt_passage("F.A");
  lure.play({}, {up}, 5);
  EXPECT_TRUE(is_visible(lure.config, lure.state, lure.angler()));
  let_angler_settle(lure);
  const Percept seen = perceive(lure.config, lure.state, false, false);
  EXPECT_TRUE(seen.creatures.empty());
  ASSERT_EQ(seen.glows.size(), 1);
  EXPECT_EQ(seen.glows.front().at, centre_of({9, 1}));
  EXPECT_FALSE(seen.glows.front().pulses);
  lure.play({}, {right}, 1);
  EXPECT_TRUE(is_visible(lure.config, lure.state, lure.angler()));
}

TEST(TheLure, AFishThatTakesItIsBitten) {
  HuntTank tank = hunt_passage("F.A");
  let_angler_settle(tank);
  ASSERT_GT(tank.until<Bitten>({right}, seconds(1)), 0);
  EXPECT_EQ(tank.hunt().feats[1].ambushes, 1);
}

TEST(TheFlare, DazzlesOnlyAHiddenAnglerNearbyAndThenMustRest) {
  for (const auto& [east, hides, dazzled] :
       {std::tuple{"F..A", true, true}, {"F..A", false, false}, {"F....A", true, false}}) {
    HuntTank tank = hunt_passage(east);
    if (hides) let_angler_settle(tank);
    tank.hold({action}, 10);
    ASSERT_EQ(tank.all<Flared>().size(), 1);
    EXPECT_EQ(tank.angler().action == Action::stunned, dazzled) << east;
    EXPECT_EQ(tank.until<Flared>({action}), tank.tuning().fish.flare_rest_ticks - 9);
  }
}

bool is_felt(const HuntTank& tank) {
  return perceive_as_angler(tank.config, tank.state, false, false).trace.has_value();
}

TEST(TheWake, IsFeltThroughRockWhereTheFishIsNotSeenButNotFromAStillFishOrOneInKelp) {
  for (const auto& [row, swims, felt] :
       {std::tuple{"#S...F...#", true, true}, {"#S...F...#", false, false}, {"#S...Fkkk#", true, false}}) {
    HuntTank tank({"##########", row, "##########", "#.....A..#", "##########"});
    if (swims) tank.hold({right}, seconds(1));
    tank.wait(10);
    EXPECT_EQ(is_felt(tank), felt) << row;
    EXPECT_FALSE(perceive_as_angler(tank.config, tank.state, false, false).fish);
  }
}

TEST(TheWake, IsFeltFromFartherWithALongerStringOrByAStillAngler) {
  for (const auto& [string, lies, felt] : {std::tuple{0, false, false}, {6, false, true}, {0, true, true}}) {
    HuntTank tank = hunt_passage("A.....F", string);
    if (lies) let_angler_settle(tank);
    tank.hold({right}, tank.tuning().angler.settle_ticks - 1);
    EXPECT_EQ(is_felt(tank), felt) << string << lies;
  }
}

TEST(TheWake, AnEggThatIsTakenIsFeltAcrossTheReefUntilItFades) {
  HuntTank tank = hunt_passage("Fo....................A");
  ASSERT_GT(tank.until<EggCollected>({right}), 0);
  EXPECT_TRUE(is_felt(tank));
  tank.wait(tank.tuning().wake.ticks);
  EXPECT_FALSE(is_felt(tank));
}

}  // namespace
}  // namespace clew::deep
