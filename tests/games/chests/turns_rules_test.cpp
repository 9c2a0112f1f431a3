// The rules of Turn About.
#include "core/codec.hpp"
#include "core/error.hpp"
#include "games/chests/turns_rig.hpp"

namespace clew::chests::test {
namespace {

using sim::other_seat;
using sim::Seat;

TEST(ATurn, LastsTwentySecondsButTheFirstOfARoundOnlyTwelve) {
  TurnsRig rig;
  const Seat starter = Rules::turn(rig.state);
  rig.play(seconds(12) - 2);
  EXPECT_EQ(Rules::turn(rig.state), starter);
  rig.play(1);
  EXPECT_EQ(Rules::turn(rig.state), other_seat(starter));
  rig.play(seconds(3) + seconds(20) - 1);
  EXPECT_EQ(Rules::turn(rig.state), other_seat(starter));
  rig.play(1);
  EXPECT_EQ(Rules::turn(rig.state), starter);
}

TEST(ATurn, HeedsOnlyTheSeatWhoseItIs) {
  TurnsRig rig;
  rig.face(rig.first(Id::chest));
  const Input busy{.buttons = sim::Buttons::of({Button::down, Button::action}), .look_x = Angle::degrees(1)};
  const Value before = encode(rig.state.player);
  sim::Inputs inputs;
  inputs[other_seat(rig.turns().seat)] = busy;
  Rules::step(rig.config, rig.state, inputs, rig.log);
  EXPECT_EQ(encode(rig.state.player), before);
  EXPECT_TRUE(rig.all<ChestOpened>().empty());
  std::swap(inputs[0], inputs[1]);
  Rules::step(rig.config, rig.state, inputs, rig.log);
  EXPECT_NE(encode(rig.state.player), before);
  EXPECT_EQ(rig.all<ChestOpened>().size(), 1U);
}

TEST(ATurn, ScoresOneForEachNewChestAndThreeForTheKey) {
  TurnsRig rig;
  rig.open(Id::chest);
  rig.open(Id::chest);
  EXPECT_EQ(rig.in_turn().points, 2);
  rig.open(Id::key);
  EXPECT_EQ(rig.in_turn().points, 5);
  rig.next_turn();
  EXPECT_EQ(rig.in_turn().points, 0);
  EXPECT_TRUE(rig.all<TurnLost>().empty());
}

TEST(ATurn, ThatOpensNothingGivesTheOtherAPointAndThreeSuchLoseTheRound) {
  TurnsRig rig;
  const Seat staller = rig.turns().seat;
  for (int32_t lost = 1; lost < 3; ++lost) {
    rig.next_turn();
    EXPECT_EQ(rig.in_turn().points, 2 * lost - 1);
    rig.open(Id::chest);
    rig.next_turn();
  }
  rig.in_turn().points = 50;
  rig.play_out_phase();
  ASSERT_EQ(rig.all<RoundWon>().size(), 1U);
  EXPECT_EQ(rig.all<RoundWon>()[0].seat, other_seat(staller));
  EXPECT_EQ(rig.all<RoundWon>()[0].by, RoundEnd::stalled);
}

TEST(ATurn, ThatHasOpenedAChestOpensNoMoreInItsLastFiveSeconds) {
  TurnsRig rig;
  rig.play(rig.turns().left - seconds(5));
  rig.open(Id::chest);
  EXPECT_EQ(rig.in_turn().points, 1);
  rig.open(Id::chest);
  EXPECT_EQ(rig.in_turn().points, 1);
  rig.next_turn();
  rig.open(Id::chest);
  rig.play(rig.turns().left - seconds(5) - 1);
  rig.open(Id::chest);
  EXPECT_EQ(rig.in_turn().points, 2);
}

TEST(TheHandOver, LeavesTheBodyAsItWasWhateverIsPressed) {
  TurnsRig rig;
  rig.face(rig.first(Id::chest));
  rig.play_out_phase();
  const Value left = encode(rig.state.player);
  while (rig.turns().phase == Phase::hand_over) {
    rig.play(1, {.buttons = sim::Buttons::of({Button::down, Button::action}), .look_x = Angle::degrees(3)});
    rig.play(1);
  }
  EXPECT_EQ(encode(rig.state.player), left);
  EXPECT_TRUE(rig.all<ChestOpened>().empty());
}

TEST(TheHandOver, LetsNoHeldClickOpenAChest) {
  const Input held = Input::holding({Button::action});
  for (const bool held_in_pause : {true, false}) {
    TurnsRig rig;
    rig.face(rig.first(Id::chest));
    rig.play_out_phase();
    rig.play_out_phase(held_in_pause ? held : Input{});
    rig.play(seconds(2), held);
    EXPECT_TRUE(rig.all<ChestOpened>().empty());
    rig.play(1);
    rig.click();
    EXPECT_EQ(rig.all<ChestOpened>().size(), 1U);
  }
}

TEST(ARound, IsLostByOpeningTheOthersChestAgain) {
  TurnsRig rig;
  const Seat opener = rig.turns().seat;
  rig.open(Id::chest);
  rig.next_turn();
  rig.click();
  ASSERT_EQ(rig.all<RoundWon>().size(), 1U);
  EXPECT_EQ(rig.all<RoundWon>()[0].seat, opener);
  EXPECT_FALSE(Rules::outcome(rig.state));
  rig.play_out_pause();
  EXPECT_EQ(rig.state.level, 2);
  EXPECT_FALSE(rig.state.fatal);
  EXPECT_EQ(rig.turns().both(&Contender::points), (sim::BySeat<int32_t>{0, 0}));
  EXPECT_EQ(rig.turns().seats[opener].rounds, 1);
}

TEST(TheExitOfARound, OpensInTheTurnAfterTheKeyAndMustBeSteppedOnto) {
  TurnsRig rig;
  rig.walk_onto_exit();
  rig.open(Id::key);
  rig.walk_onto_exit();
  EXPECT_EQ(rig.all<ExitLocked>().size(), 2U);
  rig.next_turn();
  rig.play(10);
  EXPECT_TRUE(rig.all<RoundWon>().empty());
  rig.walk_onto_exit();
  EXPECT_EQ(rig.all<RoundWon>().size(), 1U);
}

TEST(TheExitOfARound, ScoresTwoAndGivesTheRoundToWhoeverLeadsOrElseToItsTaker) {
  for (const int32_t chests : {0, 1, 2}) {
    TurnsRig rig;
    const Seat finder = rig.turns().seat;
    rig.open(Id::key);
    rig.next_turn();
    for (int32_t opened = 0; opened < chests; ++opened) rig.open(Id::chest);
    rig.walk_onto_exit();
    EXPECT_EQ(rig.in_turn().points, chests + 2);
    EXPECT_EQ(rig.all<RoundWon>().at(0).seat, chests == 0 ? finder : other_seat(finder));
  }
}

TEST(AMatch, AlternatesWhoStartsAndIsWonWithThreeRounds) {
  TurnsRig rig;
  const Seat first = rig.turns().seat;
  for (int32_t round = 0; round < 5; ++round) {
    EXPECT_EQ(rig.turns().seat, (first + round) % 2);
    rig.get_bitten();
    EXPECT_FALSE(sim::winner_of(Rules::tally(rig.config, rig.state)));
    rig.play_out_pause();
  }
  EXPECT_EQ(Rules::outcome(rig.state), sim::Outcome::won);
  const sim::Tally tally = Rules::tally(rig.config, rig.state);
  EXPECT_EQ(sim::winner_of(tally), other_seat(first));
  EXPECT_EQ(sim::scores_of(tally).value()[first], 2);
  EXPECT_EQ(tally.score, 3);
}

TEST(AMatch, IsStartedByEitherSeatAsTheSeedHasIt) {
  int32_t by_second = 0;
  for (Seed seed = 1; seed <= 100; ++seed) by_second += rulebook().start(turns_setup(seed))->turn();
  EXPECT_NEAR(by_second, 50, 15);
}

TEST(AMatch, EndsEvenIfNobodyPlays) {
  TurnsRig rig;
  rig.play(seconds(10 * 60));
  EXPECT_EQ(Rules::outcome(rig.state), sim::Outcome::won);
}

TEST(AMatch, TellsProgramsOfBothSeatsAndTheTurn) {
  TurnsRig rig;
  rig.open(Id::key);
  const Value report = Rules::report(rig.config, rig.state);
  EXPECT_EQ(report.at("turn"), Value(rig.turns().seat));
  EXPECT_EQ(report.at("phase"), Value("playing"));
  EXPECT_EQ(report.at("ticks_left"), Value(seconds(12) - 3));
  EXPECT_EQ(report.at("seats").as_list().at(rig.turns().seat).at("points"), Value(3));
}

TEST(ASavedMatch, IsRefusedIfItCouldNotHaveBeenPlayed) {
  const std::vector<void (*)(State&)> forgeries{[](State& it) { it.turns.reset(); },
                                                [](State& it) { it.turns->seat = 2; },
                                                [](State& it) { it.turns->left = 0; },
                                                [](State& it) { it.turns->left = seconds(21); },
                                                [](State& it) { it.turns->turn = INT32_MAX; },
                                                [](State& it) { it.turns->phase = Phase::verdict, it.turns->left = 1; },
                                                [](State& it) { it.turns->verdict = Verdict{}; },
                                                [](State& it) { it.turns->exit_is_open = true; },
                                                [](State& it) { it.turns->seats[1].rounds = 1; },
                                                [](State& it) { it.turns->seats[0].lost_turns = 3; },
                                                [](State& it) { it.turns->seats[0].points = -1; },
                                                [](State& it) { it.turns->seats[1].deeds.chests = INT32_MAX; },
                                                [](State& it) { it.fatal = it.lids.back().at; }};
  TurnsRig rig;
  rig.open(Id::chest);
  EXPECT_NO_THROW(Rules::validate(rig.config, rig.state));
  for (size_t index = 0; index < forgeries.size(); ++index) {
    State forged = rig.state;
    forgeries[index](forged);
    EXPECT_THROW(Rules::validate(rig.config, forged), Error) << index;
  }
}

}  // namespace
}  // namespace clew::chests::test
