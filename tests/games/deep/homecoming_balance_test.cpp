// The balance of Homecoming, on seeds that it was not tuned on.
#include <fmt/core.h>

#include <map>
#include <set>

#include "games/deep/bot/homecoming/habits.hpp"
#include "games/deep/homecoming_tank.hpp"
#include "sim/game_of.hpp"

namespace clew::deep {
namespace {

struct Outing {
  int32_t score = 0;
  bool alive = false, won = false;
  std::vector<std::string> offered, picked, met;
};

Outing play_homecoming(std::string_view name, const sim::Setup& setup) {
  const auto game = rulebook().start(setup);
  const auto& playing = sim::Playing<Rules>::of(*game);
  const auto bot = definition().make_bot(name, setup.seed);
  Outing outing;
  while (!game->over()) {
    game->step(bot->decide(*game));
    for (const Event& event : playing.happened()) {
      if (const auto* offered = std::get_if<sim::Offered>(&event))
        std::ranges::copy(offered->options, std::back_inserter(outing.offered));
      if (const auto* picked = std::get_if<sim::Picked>(&event)) outing.picked.push_back(picked->option);
    }
  }
  const sim::Tally tally = game->tally();
  outing.score = tally.score;
  outing.alive = playing.state().fish.hp > 0;
  outing.won = game->outcome() == sim::Outcome::won;
  for (const Value& entry : tally.details.at("met").as_list()) outing.met.push_back(entry.as_text());
  return outing;
}

/// Prints a figure for the manual.
double noted(std::string_view label, double figure) {
  fmt::print("{}: {:.3f}\n", label, figure);
  return figure;
}

TEST(HomecomingSaves, EveryStateOfARunIsValidAndComesBackTheSame) {
  const auto game = rulebook().start(homecoming_setup(3));
  const auto copy = game->clone();
  const auto bot = definition().make_bot("expert", 3);
  while (!game->over()) {
    game->step(bot->decide(*game));
    if (game->tick() % 97 != 0 && game->offered().empty() && !game->over()) continue;
    copy->restore(game->snapshot());
    ASSERT_EQ(copy->hash(), game->hash());
  }
}

TEST(FullHomecoming, ThePerfectBotReachesTheGoal) { EXPECT_TRUE(play_homecoming("perfect", homecoming_setup(1)).won); }

class FullHomecomingBalance : public testing::Test {
 protected:
  static constexpr Seed first_seed = 10'001;
  static constexpr size_t seeds = 300;

  static const std::vector<Outing>& runs_of(std::string_view name, int32_t knot = 0) {
    static std::map<std::pair<std::string_view, int32_t>, std::vector<Outing>> known;
    std::vector<Outing>& runs = known[{name, knot}];
    while (runs.size() < seeds) runs.push_back(play_homecoming(name, homecoming_setup(first_seed + runs.size(), knot)));
    return runs;
  }

  template <class Figure>
  static double mean(Figure Outing::*figure, std::string_view name, int32_t knot = 0) {
    double sum = 0;
    for (const Outing& run : runs_of(name, knot)) sum += run.*figure;
    return sum / seeds;
  }

  static double share_outscored(std::string_view better, std::string_view worse) {
    double count = 0;
    for (size_t run = 0; run < seeds; ++run) count += runs_of(better)[run].score > runs_of(worse)[run].score ? 1 : 0;
    return count / seeds;
  }
};

TEST_F(FullHomecomingBalance, TheExpertEndsAliveInOverHalfOfItsRuns) {
  EXPECT_GT(noted("alive", mean(&Outing::alive, "expert")), 0.5);
}

TEST_F(FullHomecomingBalance, SkillShowsOnSevenSeedsInTen) {
  EXPECT_GE(noted("expert over regular", share_outscored("expert", "regular")), 0.7);
  EXPECT_GE(noted("regular over novice", share_outscored("regular", "novice")), 0.7);
  EXPECT_LT(noted("novice wins", mean(&Outing::won, "novice")), noted("regular wins", mean(&Outing::won, "regular")));
}

TEST_F(FullHomecomingBalance, AnyOneHabitCostsTheExpertOverAFifthOfItsScore) {
  const double expert = noted("expert", mean(&Outing::score, "expert"));
  for (const std::string_view quirk : names_of<Quirk>)
    EXPECT_LT(noted(quirk, mean(&Outing::score, quirk) / expert), 0.8) << quirk;
}

TEST_F(FullHomecomingBalance, NoOneTrickBotOutscoresTheRegularOne) {
  const double regular = noted("regular", mean(&Outing::score, "regular"));
  for (const std::string_view trick : definition().strategies)
    EXPECT_LT(noted(trick, mean(&Outing::score, trick)), regular) << trick;
}

TEST_F(FullHomecomingBalance, TenKnotsTakeTheExpertFromMostWinsToFew) {
  EXPECT_GT(noted("wins", mean(&Outing::won, "expert")), 0.7);
  EXPECT_LT(noted("wins with ten knots", mean(&Outing::won, "expert", 10)), 0.15);
}

TEST_F(FullHomecomingBalance, TheExpertTakesEachHatchlingInOneToEightOffersOfTen) {
  for (const std::string_view hatchling : names_of<Hatchling>) {
    double offers = 0, picks = 0;
    for (const Outing& run : runs_of("expert")) {
      offers += static_cast<double>(std::ranges::count(run.offered, hatchling));
      picks += static_cast<double>(std::ranges::count(run.picked, hatchling));
    }
    EXPECT_NEAR(noted(hatchling, picks / offers), 0.45, 0.35) << hatchling;
  }
}

TEST_F(FullHomecomingBalance, FiveRegularRunsMeetUnderThreeQuartersOfTheNotebook) {
  double met = 0;
  for (size_t first = 0; first < seeds; first += 5) {
    std::set<std::string> names;
    for (const Outing& run : std::span(runs_of("regular")).subspan(first, 5))
      names.insert(run.met.begin(), run.met.end());
    met += static_cast<double>(names.size());
  }
  EXPECT_LT(noted("met", met * 5 / seeds / (every<Entry>.size() + every<Hatchling>.size())), 0.75);
}

}  // namespace
}  // namespace clew::deep
