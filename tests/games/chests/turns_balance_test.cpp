// Matches of Turn About between bots.
#include <functional>
#include <iostream>

#include "core/error.hpp"
#include "games/chests/bot/turns/duellist.hpp"
#include "games/chests/turns_rig.hpp"
#include "sim/game_of.hpp"

namespace clew::chests::test {
namespace {

using sim::Seat;
using Entrant = std::function<std::unique_ptr<sim::Player>(Seed, Seat)>;

Entrant skilled(std::string_view skill) {
  return [=](Seed seed, Seat seat) { return definition().make_bot_for_two(skill, seed, seat); };
}

std::unique_ptr<sim::Player> regular_that_stays(Seed seed, Seat seat) {
  return make_duellist(bots::Skill::regular, Parting::stays, seed, seat);
}

std::unique_ptr<sim::Player> staller(Seed /*seed*/, Seat /*seat*/) {
  struct Staller final : sim::Player {
    Input decide(const sim::Game& /*game*/) override { return {}; }
  };
  return std::make_unique<Staller>();
}

struct Series {
  /// Of the matches, in percent: those won in the first seat, and by whoever started.
  int32_t won = 0, won_by_starter = 0;
  /// Of the rounds, in percent.
  int32_t ended_by_bite = 0;
  int32_t median_seconds = 0, most_seconds = 0;
};

Series series_of(const Entrant& first, const Entrant& second, int32_t matches) {
  constexpr Seed first_seed = 10'001;
  int32_t won = 0, won_by_starter = 0, rounds = 0, bites = 0;
  std::vector<int32_t> lengths;
  for (Seed seed = first_seed; seed < first_seed + matches; ++seed) {
    const auto game = rulebook().start(turns_setup(seed));
    const Seat starter = game->turn();
    const std::array players{first(seed, 0), second(~seed, 1)};
    while (!game->over()) game->step({players[0]->decide(*game), players[1]->decide(*game)});
    const Seat winner = sim::winner_of(game->tally()).value();
    won += winner == 0 ? 1 : 0;
    won_by_starter += winner == starter ? 1 : 0;
    for (const Contender& it : sim::Playing<Rules>::of(*game).state().turns->seats) {
      rounds += it.rounds;
      bites += it.deeds.bites;
    }
    lengths.push_back(game->tick() / ticks_per_second);
  }
  std::ranges::sort(lengths);
  return {100 * won / matches, 100 * won_by_starter / matches, 100 * bites / rounds, lengths[lengths.size() / 2],
          lengths.back()};
}

Series printed(std::string_view title, const Entrant& first, const Entrant& second) {
  const Series series = series_of(first, second, 300);
  std::cout << title << ": " << series.won << "% won, " << series.won_by_starter << "% by the starter, "
            << series.ended_by_bite << "% of rounds end in a bite, median " << series.median_seconds << " s, longest "
            << series.most_seconds << " s\n";
  return series;
}

TEST(TurnsBalance, TheExpertBeatsTheNoviceFromEitherSeat) {
  EXPECT_GE(series_of(skilled("expert"), skilled("novice"), 10).won, 70);
  EXPECT_LE(series_of(skilled("novice"), skilled("expert"), 10).won, 30);
}

TEST(TurnsBalance, EqualsShareTheMatches) {
  EXPECT_NEAR(series_of(skilled("regular"), skilled("regular"), 30).won, 50, 20);
}

TEST(TurnsBalance, StallingLosesEvenToTheNovice) { EXPECT_EQ(series_of(staller, skilled("novice"), 10).won, 0); }

TEST(FullTurnsBalance, NeitherSeatNorStartingGivesAnEdgeAndAMatchTakesFiveToTenMinutes) {
  for (const std::string_view skill : {"novice", "regular", "expert"}) {
    const Series series = printed(skill, skilled(skill), skilled(skill));
    EXPECT_NEAR(series.won, 50, 7);
    EXPECT_NEAR(series.won_by_starter, 50, 7);
    EXPECT_GE(series.median_seconds, 5 * 60);
    EXPECT_LE(series.median_seconds, 10 * 60);
  }
}

TEST(FullTurnsBalance, ABetterSkillBeatsAWorse) {
  EXPECT_GE(printed("regular against novice", skilled("regular"), skilled("novice")).won, 70);
  EXPECT_GE(printed("expert against regular", skilled("expert"), skilled("regular")).won, 60);
}

TEST(FullTurnsBalance, LeadingAstrayPays) {
  EXPECT_GE(printed("leading astray against staying", skilled("regular"), regular_that_stays).won, 60);
}

TEST(FullTurnsBalance, StallingNeverWins) {
  EXPECT_EQ(printed("stalling against novice", staller, skilled("novice")).won, 0);
}

TEST(TheBotsForTwo, RefuseTheStrategiesOfOtherModes) {
  for (const std::string_view name : definition().strategies) EXPECT_THROW(skilled(name)(1, 0), Error) << name;
}

TEST(ASavedMatch, GoesOnAsItWouldHaveFromAnyMoment) {
  const auto game = rulebook().start(turns_setup(3));
  const auto copy = game->clone();
  const std::array players{skilled("novice")(1, 0), skilled("perfect")(2, 1)};
  while (!game->over()) {
    if (game->tick() % 97 == 0) copy->restore(game->snapshot());
    const sim::Inputs inputs{players[0]->decide(*game), players[1]->decide(*game)};
    game->step(inputs);
    copy->step(inputs);
    ASSERT_EQ(copy->hash(), game->hash());
  }
  EXPECT_NO_THROW(copy->restore(game->snapshot()));
}

}  // namespace
}  // namespace clew::chests::test
