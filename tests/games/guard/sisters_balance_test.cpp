// The balance that pairs of bots show in Sisters, and the states that they pass through.
#include <fmt/core.h>

#include "games/guard/rig.hpp"
#include "sim/bot_seats.hpp"
#include "sim/game_of.hpp"

namespace clew::guard::test {
namespace {

const State& state_of(const sim::Game& game) { return sim::Playing<Rules>::of(game).state(); }

sim::Setup from_day(int32_t day, Seed seed, Mode mode) {
  sim::Setup setup = setup_of(seed, mode);
  setup.tuning.merge(Value::map({{"day", Value::map({{"first", day}})}}));
  return setup;
}

std::unique_ptr<sim::Game> play_until(const sim::Setup& setup, const sim::Skills& skills, const auto& done) {
  std::unique_ptr<sim::Game> game = rulebook().start(setup);
  sim::BotSeats bots(definition(), setup, skills, setup.seed);
  while (!game->over() && !done(*game)) game->step(bots.decide(*game));
  return game;
}

int wins_of_day_3(const sim::Skills& skills, Seed seeds, Mode mode = Mode::sisters) {
  const auto is_dusk = [](const sim::Game& game) { return state_of(game).day.ledger.won; };
  int wins = 0;
  for (Seed seed = 1; seed <= seeds; ++seed)
    wins += is_dusk(*play_until(from_day(3, seed, mode), skills, is_dusk)) ? 1 : 0;
  testing::Test::RecordProperty(fmt::format("{}_{}_{}", name_of(mode), skills[0], skills[1]), wins);
  return wins;
}

void check_day_3(int seeds) {
  for (const Mode mode : {Mode::sisters, Mode::sisters_siege}) {
    EXPECT_GT(wins_of_day_3({"regular", "regular"}, seeds, mode), seeds * 2 / 3);
    EXPECT_EQ(wins_of_day_3({"regular", "idler"}, seeds, mode), 0);
    EXPECT_EQ(wins_of_day_3({"idler", "regular"}, seeds, mode), 0);
  }
}

TEST(SistersBalance, TwoRegularsWinDay3AndNeitherWinsItAlone) { check_day_3(6); }
TEST(FullSistersBalance, TwoRegularsWinDay3AndNeitherWinsItAlone) { check_day_3(100); }

TEST(FullSistersBalance, BetterPairsKeepMoreDaysAndLuringPays) {
  struct Totals {
    int64_t days = 0, score = 0;
  };
  const auto totals_of = [](const sim::Skills& skills) {
    Totals totals;
    for (Seed seed = 1; seed <= 30; ++seed) {
      const auto never = [](const sim::Game& /*game*/) { return false; };
      const sim::Tally tally = play_until(setup_of(seed, Mode::sisters), skills, never)->tally();
      totals.days += tally.details.at("levels").as_whole(0, story_days);
      totals.score += tally.score;
    }
    return totals;
  };
  const Totals regulars = totals_of({"regular", "regular"});
  const Totals experts = totals_of({"expert", "expert"});
  const Totals veiled = totals_of({"expert", "mute"});
  EXPECT_GT(regulars.days, totals_of({"novice", "novice"}).days);
  EXPECT_GT(experts.days, regulars.days);
  EXPECT_GT(experts.days, veiled.days);
  EXPECT_GT(experts.score, veiled.score * 3 / 2);
}

TEST(SistersSaves, EveryStateThatBotsReachIsValidAndARestoredOnePlaysOnAlike) {
  for (const Mode mode : {Mode::sisters, Mode::sisters_siege}) {
    const sim::Setup setup = from_day(story_days, 2, mode);
    const std::unique_ptr<sim::Game> game = rulebook().start(setup);
    const std::unique_ptr<sim::Game> copy = rulebook().start(setup);
    sim::BotSeats bots(definition(), setup, {"expert", "masher"}, setup.seed);
    while (!game->over() && game->tick() < seconds(100)) {
      if (game->tick() % 29 == 0) Rules::validate(sim::Playing<Rules>::of(*game).config(), state_of(*game));
      if (game->tick() % seconds(10) == 0) copy->restore(game->snapshot());
      const sim::Inputs inputs = bots.decide(*game);
      game->step(inputs);
      copy->step(inputs);
      if (game->tick() % seconds(1) != 0) continue;
      ASSERT_EQ(copy->hash(), game->hash()) << game->tick();
    }
    EXPECT_GT(state_of(*game).sisters->deeds.scared[sisters::phaedra_seat], 0);
  }
}

}  // namespace
}  // namespace clew::guard::test
