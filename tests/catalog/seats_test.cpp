// What must hold for every game's modes for two.
#include "catalog/judge.hpp"
#include "sim/bot_seats.hpp"
#include "sim/input_coding.hpp"
#include "sim/race.hpp"
#include "support/each_game.hpp"
#include "support/errors.hpp"

namespace clew::catalog {
namespace {

class ForTwo : public test::OfEachGame {
 protected:
  sim::Setup setup_for(std::string_view mode) const { return standard_setup(definition, 5, {std::string(mode)}); }
};

TEST_P(ForTwo, EachRacerPlaysTheGameThatTheyWouldAlone) {
  const sim::Setup setup = setup_for(sim::race_mode);
  sim::Run race(rules, setup);
  sim::BotSeats bots(definition, setup, {"novice", "expert"}, setup.seed);
  while (!race.game().over()) race.step(bots.decide(race.game()));
  ASSERT_EQ(race.game().outcome(), sim::Outcome::won);

  const sim::Result first =
      test::played_by_bot(setup_for(rules.modes().front()), "novice", sim::race_time).game().result();
  const sim::Result second = race.game().racer(1)->result();
  EXPECT_EQ(race.game().racer(0)->result(), first);
  EXPECT_EQ(sim::scores_of(race.game().tally()), (sim::BySeat<int32_t>{first.tally.score, second.tally.score}));
  EXPECT_EQ(sim::winner_of(race.game().tally()), second.tally.score > first.tally.score ? 1 : 0);
  const bool in_turns = rules.race == sim::RaceStyle::in_turns;
  EXPECT_EQ(race.game().tick(), in_turns ? first.ticks + second.ticks : std::max(first.ticks, second.ticks));

  const Verdict verdict = judge(sim::read_replay(sim::write_replay(race.replay())));
  EXPECT_EQ(verdict.difference, std::nullopt);
  EXPECT_TRUE(verdict.standard);
  EXPECT_EQ(verdict.board.mode, sim::race_mode);
  EXPECT_TRUE(verdict.progress.achievements.empty());
}

TEST_P(ForTwo, ARaceThatIsCalledOffHasNoWinner) {
  const sim::Setup setup = setup_for(sim::race_mode);
  sim::Run race(rules, setup);
  sim::BotSeats bots(definition, setup, {"expert", ""}, setup.seed);
  while (!race.game().over()) race.step(bots.decide_until(race.game(), seconds(30)));
  EXPECT_GT(race.game().tally().score, 0);
  EXPECT_EQ(race.game().outcome(), sim::Outcome::quit);
  EXPECT_EQ(sim::winner_of(race.game().tally()), std::nullopt);
}

TEST(ARace, IsLevelBetweenTwoWhoHaveScoredNothing) {
  const auto racer = [](int32_t score, int32_t tie_break) {
    return sim::Result{.outcome = sim::Outcome::lost, .tally = {.score = score, .tie_breaks = {tie_break}}};
  };
  EXPECT_TRUE(std::is_eq(sim::compare_racers(racer(0, 100), racer(0, 85))));
  EXPECT_TRUE(std::is_lt(sim::compare_racers(racer(1, 100), racer(1, 85))));
}

TEST_P(ForTwo, EachModeHasAGoldenReplayWithAScoreForEachSeat) {
  const std::vector<sim::Replay> replays = test::golden_replays(rules.id);
  for (const std::string_view mode : rules.modes_for_two()) {
    const auto found = std::ranges::find_if(replays, [&](const sim::Replay& it) { return it.setup.mode == mode; });
    ASSERT_NE(found, replays.end()) << mode;
    EXPECT_TRUE(sim::scores_of(found->result.tally)) << mode;
  }
}

TEST_P(ForTwo, ATrialIsForOnePlayer) {
  sim::Setup setup = setup_for(sim::race_mode);
  setup.trial.emplace();
  EXPECT_EQ(test::error_of([&] { rules.start(setup); }), "a trial is for one player");
}

CLEW_FOR_EACH_GAME(ForTwo);

TEST(Seats, ASecondSeatsInputsAddToAFileAndChangeNothingBeforeThem) {
  sim::InputLog alone;
  sim::InputLog both;
  for (int32_t tick = 0; tick < 100; ++tick) {
    const sim::Input first{.stick_x = static_cast<int8_t>(tick / 7)};
    alone.add(first);
    both.add({first, {.look_x = {tick % 3}, .choice = tick / 50}});
  }
  EXPECT_TRUE(sim::pack_inputs(both).starts_with(sim::pack_inputs(alone)));
  EXPECT_EQ(sim::unpack_inputs(sim::pack_inputs(both)), both);
  EXPECT_EQ(both.of_seat(0), alone);
}

}  // namespace
}  // namespace clew::catalog
