// Descent's balance, as the bots show it.
#include <map>
#include <set>

#include "catalog/achievements.hpp"
#include "catalog/notebook.hpp"
#include "core/codec.hpp"
#include "games/knight/rig.hpp"
#include "sim/game_of.hpp"

namespace clew::knight::test {
namespace {

constexpr int balance_seeds = 300;

struct Delved {
  State state;
  Ticks ticks = 0;
  std::vector<std::string> offered, picked;
};

const State& state_in(const sim::Game& game) { return sim::Playing<Rules>::of(game).state(); }

Delved delve(std::string_view bot, const sim::Setup& setup) {
  const auto game = rulebook().start(setup);
  const auto player = definition().make_bot(bot, setup.seed);
  Delved delved;
  while (!game->over()) {
    const Input input = player->decide(*game);
    if (const std::vector<std::string_view> offered = game->offered(); !offered.empty()) {
      delved.offered.insert(delved.offered.end(), offered.begin(), offered.end());
      delved.picked.emplace_back(offered.at(input.choice));
    }
    game->step(input);
  }
  delved.state = state_in(*game);
  delved.ticks = game->tick();
  return delved;
}

/// The parameter is the first seed. The figures were tuned on the first hundred.
class FullDescent : public testing::TestWithParam<int> {
 protected:
  static const std::vector<Delved>& runs(std::string_view bot, int32_t knot = 0) {
    static std::map<std::tuple<std::string_view, int32_t, int>, std::vector<Delved>> played;
    std::vector<Delved>& list = played[{bot, knot, GetParam()}];
    while (list.size() < balance_seeds) list.push_back(delve(bot, descent_of(GetParam() + list.size(), knot)));
    return list;
  }

  /// Kept in the test's XML output under `name`.
  static double noted(const std::string& name, double figure) {
    RecordProperty(name, std::to_string(figure));
    return figure;
  }

  static double share(const std::string& name, const std::vector<Delved>& list, auto&& holds) {
    return noted(name, static_cast<double>(std::ranges::count_if(list, holds)) / balance_seeds);
  }
};

INSTANTIATE_TEST_SUITE_P(FullSeeds, FullDescent, testing::Values(1, 5001));

TEST_P(FullDescent, TheClockEndsAQuarterToThreeFifthsOfRegularRunsOfFourToEightMinutes) {
  EXPECT_NEAR(share("by_clock", runs("regular"), [](const Delved& it) { return it.state.ticks_left == 0; }), 0.425,
              0.175);
  std::vector<Ticks> lengths;
  for (const Delved& run : runs("regular")) lengths.push_back(run.ticks);
  std::ranges::sort(lengths);
  EXPECT_NEAR(noted("minutes", static_cast<double>(lengths[balance_seeds / 2]) / seconds(60)), 6, 2);
}

TEST_P(FullDescent, UnderHalfOfTheExpertsKillsArePlainBlows) {
  double plain = 0;
  double all = 0;
  for (const Delved& run : runs("expert")) {
    plain += run.state.descent->plain_kills;
    all += run.state.descent->kills;
  }
  EXPECT_LT(noted("plain", plain / all), 0.5);
}

TEST_P(FullDescent, EachSkillOutscoresTheOneBelowAndRegularOutscoresTheTricks) {
  for (const auto& [better, worse] :
       {std::pair{"expert", "regular"}, {"regular", "novice"}, {"regular", "shield-runner"}, {"regular", "rusher"}}) {
    double ahead = 0;
    for (int index = 0; index < balance_seeds; ++index)
      ahead += runs(better)[index].state.subtotal > runs(worse)[index].state.subtotal ? 1 : 0;
    EXPECT_GE(noted(std::string("over_") + worse, ahead / balance_seeds), 0.7) << worse;
  }
}

TEST_P(FullDescent, ARunnerThatFightsOnlyWhenBarredSeldomGetsPastFloorSix) {
  EXPECT_LT(share("past_six", runs("shield-runner"), [](const Delved& it) { return it.state.level > 6; }), 0.25);
}

/// Nothing bars his way and he knows it, so no bot that kills nothing could be faster.
TEST_P(FullDescent, WithNoKillsEvenThePerfectBotIsOutOfTimeByFloorSix) {
  int32_t deepest = 0;
  for (int seed = GetParam(); seed < GetParam() + balance_seeds; ++seed) {
    const auto game = rulebook().start(descent_of(seed));
    const auto bot = definition().make_bot("perfect", seed);
    while (!game->over()) {
      if (!state_in(*game).floor.enemies.empty()) {
        State emptied = state_in(*game);
        emptied.floor.enemies.clear();
        game->restore(game->snapshot().set("state", encode(emptied)));
      }
      game->step(bot->decide(*game));
    }
    deepest = std::max(deepest, state_in(*game).level);
  }
  EXPECT_LE(noted("deepest", deepest), 6);
}

TEST_P(FullDescent, TheExpertTakesEachCharmInOneToEightOffersOfTen) {
  for (const std::string_view charm : names_of<descent::Charm>) {
    double offered = 0;
    double picked = 0;
    for (const Delved& run : runs("expert")) {
      offered += static_cast<double>(std::ranges::count(run.offered, charm));
      picked += static_cast<double>(std::ranges::count(run.picked, charm));
    }
    EXPECT_NEAR(noted(std::string(charm), picked / offered), 0.45, 0.35) << charm;
  }
}

TEST_P(FullDescent, TenKnotsTakeTheExpertFromOverSeventyPercentToUnderFifteen) {
  const auto reaches_goal = [](const Delved& it) { return it.state.floors_won >= descent::goal_floor; };
  EXPECT_GT(share("no_knot", runs("expert"), reaches_goal), 0.7);
  EXPECT_LT(share("ten_knots", runs("expert", 10), reaches_goal), 0.15);
}

TEST_P(FullDescent, FiveRegularRunsMeetUnderThreeQuartersOfTheNotebookOnAverage) {
  constexpr int evening = 5;
  double total = 0;
  for (int first = 0; first < balance_seeds; first += evening) {
    std::set<std::string> met;
    for (const Delved& run : std::span(runs("regular")).subspan(first, evening))
      met.insert(run.state.descent->met.ids.begin(), run.state.descent->met.ids.end());
    total += static_cast<double>(met.size() * evening) / balance_seeds;
  }
  EXPECT_LT(noted("met", total / static_cast<double>(catalog::notebook_of(definition(), "descent").size())), 0.75);
}

TEST_P(FullDescent, ANovicesRunEarnsTwoAchievementsAtMost) {
  const std::vector<catalog::Achievement> achievements = catalog::load_achievements(definition());
  for (int seed = GetParam(); seed < GetParam() + balance_seeds; ++seed) {
    const sim::Setup setup = descent_of(seed);
    const auto game = rulebook().start(setup);
    const auto bot = definition().make_bot("novice", seed);
    catalog::Progress progress;
    while (!game->over()) {
      game->step(bot->decide(*game));
      catalog::note_step(achievements, setup, *game, game->events(), progress);
    }
    EXPECT_LE(progress.achievements.size(), 2U) << seed;
  }
}

TEST(DescentBots, EveryStateOfARunIsValidAndAllThatItMeetsIsInTheNotebook) {
  const auto game = rulebook().start(descent_of(3));
  const auto bot = definition().make_bot("expert", 3);
  while (!game->over() && state_in(*game).level <= descent::goal_floor) {
    game->step(bot->decide(*game));
    if (game->tick() % 17 != 0) continue;
    ASSERT_NO_THROW(Rules::validate(sim::Playing<Rules>::of(*game).config(), state_in(*game))) << game->tick();
  }
  EXPECT_EQ(state_in(*game).floors_won, descent::goal_floor);
  const std::vector<catalog::NotebookEntry> notebook = catalog::notebook_of(definition(), "descent");
  for (const std::string& id : state_in(*game).descent->met.ids)
    EXPECT_EQ(std::ranges::count(notebook, id, &catalog::NotebookEntry::id), 1) << id;
}

}  // namespace
}  // namespace clew::knight::test
