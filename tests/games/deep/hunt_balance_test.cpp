// Whole matches of The Hunt between bots.
#include <fmt/core.h>

#include "core/error.hpp"
#include "games/deep/hunt_tank.hpp"
#include "sim/bot_seats.hpp"
#include "sim/game_of.hpp"

namespace clew::deep {
namespace {

sim::BySeat<Feats> play_match(const sim::Skills& skills, Seed seed) {
  const sim::Setup setup = hunt_setup(seed);
  const auto game = rulebook().start(setup);
  sim::BotSeats seats(definition(), setup, skills, seed);
  while (!game->over()) game->step(seats.decide(*game));
  return sim::Playing<Rules>::of(*game).state().hunt->feats;
}

/// The mean that a fish brings home. The figures are printed for the manual.
double eggs_between_equals(const std::string& skill, Seed first, int32_t matches) {
  Feats sum;
  int32_t in_range = 0;
  for (int32_t match = 0; match < matches; ++match) {
    for (const Feats& it : play_match({skill, skill}, first + match)) {
      sum.eggs_home += it.eggs_home;
      sum.bites += it.bites;
      sum.ambushes += it.ambushes;
      sum.swallowed += it.swallowed;
      in_range += it.eggs_home >= 6 && it.eggs_home <= 14 ? 1 : 0;
    }
  }
  const double halves = 2.0 * matches;
  fmt::print("{}: {:.1f} eggs home, 6 to 14 in {:.0f}% of halves, {:.1f} bites, {:.1f} from hiding, {:.1f} swallowed\n",
             skill, sum.eggs_home / halves, 100 * in_range / halves, sum.bites / halves, sum.ambushes / halves,
             sum.swallowed / halves);
  return sum.eggs_home / halves;
}

/// The share of matches that `better` wins, in each seat by turns.
double share_won(const std::string& better, const std::string& worse, Seed first, int32_t matches) {
  int32_t wins = 0;
  int32_t draws = 0;
  for (int32_t match = 0; match < matches; ++match) {
    const sim::Seat seat = match % 2;
    const auto feats = play_match(seat == 0 ? sim::Skills{better, worse} : sim::Skills{worse, better}, first + match);
    const int32_t lead = feats[seat].eggs_home - feats[sim::other_seat(seat)].eggs_home;
    wins += lead > 0 ? 1 : 0;
    draws += lead == 0 ? 1 : 0;
  }
  fmt::print("{} against {}: {} won and {} drawn of {}\n", better, worse, wins, draws, matches);
  return static_cast<double>(wins) / matches;
}

void expect_six_to_fourteen(Seed first, int32_t matches) {
  for (const char* skill : {"novice", "regular", "expert"}) {
    const double eggs = eggs_between_equals(skill, first, matches);
    EXPECT_GE(eggs, 6) << skill;
    EXPECT_LE(eggs, 14) << skill;
  }
}

TEST(HuntBalance, TheExpertBeatsTheNovice) { EXPECT_GT(share_won("expert", "novice", 1, 6), 0.7); }

TEST(HuntBalance, AnAnglerThatSitsOnTheAnemoneDoesNotKeepTheFishFromHome) {
  const sim::Setup setup = hunt_setup(1);
  const auto game = rulebook().start(setup);
  const auto& playing = sim::Playing<Rules>::of(*game);
  State state = playing.state();
  angler_of(state).at = centre_of(playing.config().reef.home);
  game->restore(game->snapshot().set("state", encode(state)));
  sim::BotSeats fish(definition(), setup, {"regular", ""}, 1);
  while (playing.state().hunt->phase != HuntPhase::result) game->step(fish.decide(*game));
  EXPECT_GE(playing.state().hunt->feats[0].eggs_home, 10);
}

TEST(FullHuntBalance, BetweenEqualsTheFishBringsHomeSixToFourteenEggs) {
  expect_six_to_fourteen(1, 12);
  expect_six_to_fourteen(10001, 100);
}

TEST(FullHuntBalance, EachSkillBeatsTheOneBelow) {
  EXPECT_GT(share_won("regular", "novice", 10001, 100), 0.6);
  EXPECT_GT(share_won("expert", "regular", 10001, 100), 0.6);
  EXPECT_GT(share_won("perfect", "expert", 10001, 100), 0.6);
}

TEST(HuntBots, AStrategyOfAnotherModeIsRefused) {
  for (const std::string_view name : definition().strategies)
    EXPECT_THROW(definition().make_bot_for_two(name, 1, 0), Error) << name;
}

TEST(HuntSaves, EveryStateOfAMatchIsValidAndComesBackTheSame) {
  const sim::Setup setup = hunt_setup(3);
  const auto game = rulebook().start(setup);
  const auto copy = game->clone();
  sim::BotSeats seats(definition(), setup, {"novice", "perfect"}, 3);
  while (!game->over()) {
    game->step(seats.decide(*game));
    if (game->tick() % 53 != 0 && game->events().empty() && !game->over()) continue;
    copy->restore(game->snapshot());
    ASSERT_EQ(copy->hash(), game->hash());
  }
}

}  // namespace
}  // namespace clew::deep
