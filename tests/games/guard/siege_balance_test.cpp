// Siege's balance, as the bots show it.
#include <map>
#include <set>

#include "catalog/achievements.hpp"
#include "catalog/notebook.hpp"
#include "games/guard/rules/siege/works.hpp"
#include "games/guard/siege_rig.hpp"
#include "sim/game_of.hpp"

namespace clew::guard::test {
namespace {

constexpr int siege_seeds = 300;

struct Besieged {
  State state;
  int32_t score = 0;
  std::vector<std::string> offered;
  size_t achievements = 0;
};

/// "sleeper" is the expert, except that it leaves the maze alone by night.
Besieged besiege(std::string_view bot, Seed seed, int32_t knot) {
  static const std::vector<catalog::Achievement> achievements = catalog::load_achievements(definition());
  const sim::Setup setup = catalog::standard_setup(definition(), seed, {.mode = "siege", .knot = knot});
  const auto game = rulebook().start(setup);
  const auto player = definition().make_bot(bot == "sleeper" ? "expert" : bot, seed);
  Besieged run;
  catalog::Progress progress;
  while (!game->over()) {
    Input input = player->decide(*game);
    const std::vector<std::string_view> offered = game->offered();
    run.offered.insert(run.offered.end(), offered.begin(), offered.end());
    if (bot == "sleeper" && offered.empty()) input.choice = siege::sleep_choice;
    game->step(input);
    if (bot == "novice") catalog::note_step(achievements, setup, *game, game->events(), progress);
  }
  return {sim::Playing<Rules>::of(*game).state(), game->tally().score, run.offered, progress.achievements.size()};
}

/// The parameter is the first seed. The figures were tuned on the first forty.
class FullSiege : public testing::TestWithParam<int> {
 protected:
  static const std::vector<Besieged>& runs(std::string_view bot, int32_t knot = 0) {
    static std::map<std::tuple<std::string_view, int32_t, int>, std::vector<Besieged>> played;
    std::vector<Besieged>& list = played[{bot, knot, GetParam()}];
    while (list.size() < siege_seeds) list.push_back(besiege(bot, GetParam() + list.size(), knot));
    return list;
  }

  /// Kept in the test's XML output under `name`.
  static double noted(const std::string& name, double figure) {
    RecordProperty(name, std::to_string(figure));
    return figure;
  }

  static double mean(const std::vector<Besieged>& list, auto&& figure) {
    double sum = 0;
    for (const Besieged& run : list) sum += static_cast<double>(figure(run));
    return sum / siege_seeds;
  }
};

INSTANTIATE_TEST_SUITE_P(FullSeeds, FullSiege, testing::Values(1, 5001));

TEST_P(FullSiege, TheExpertsRoarsScareFourOrMore) {
  // Routs that a gift began are left out.
  const double scared = mean(runs("expert"), [](const Besieged& it) { return it.state.siege->scared; });
  const double roars = mean(runs("expert"), [](const Besieged& it) { return it.state.siege->roars; });
  EXPECT_GE(noted("a_roar", scared / roars), 4);
}

TEST_P(FullSiege, PlanningByNightOutscoresLeavingTheMazeAloneByAQuarter) {
  const auto score = [](const Besieged& it) { return it.score; };
  EXPECT_GE(noted("planning", mean(runs("expert"), score) / mean(runs("sleeper"), score)), 1.25);
}

TEST_P(FullSiege, AllEightSpotsFillOnTheLastDayOfMostLostRuns) {
  for (const std::string bot : {"novice", "regular"}) {
    const auto& list = runs(bot == "novice" ? "novice" : "regular");
    const double lost = mean(list, [](const Besieged& it) { return it.state.lost.has_value(); });
    const double full =
        mean(list, [](const Besieged& it) { return it.state.lost && it.state.siege->most_kneeling == spot_count; });
    noted("lost_" + bot, lost);
    EXPECT_GT(noted("full_" + bot, full / lost), 0.5);
  }
}

TEST_P(FullSiege, EachSkillOutscoresTheOneBelowAndRegularOutscoresTheTricks) {
  const auto score = [](const Besieged& it) { return it.score; };
  for (const auto& [better, worse] : {std::pair{"expert", "regular"}, {"regular", "novice"}}) {
    double ahead = 0;
    for (int index = 0; index < siege_seeds; ++index)
      ahead += runs(better)[index].score > runs(worse)[index].score ? 1 : 0;
    EXPECT_GE(noted(std::string("over_") + worse, ahead / siege_seeds), 0.7) << worse;
  }
  const double regular = noted("regular", mean(runs("regular"), score));
  for (const std::string_view trick : definition().strategies)
    EXPECT_LT(noted(std::string(trick), mean(runs(trick), score)), regular) << trick;
}

TEST_P(FullSiege, TheExpertTakesEachGiftInOneToEightOffersOfTen) {
  for (const Gift gift : every<Gift>) {
    const double offered =
        mean(runs("expert"), [&](const Besieged& it) { return std::ranges::count(it.offered, name_of(gift)); });
    const double taken = mean(runs("expert"), [&](const Besieged& it) { return it.state.has(gift); });
    EXPECT_NEAR(noted(std::string(name_of(gift)), taken / offered), 0.45, 0.35) << name_of(gift);
  }
}

TEST_P(FullSiege, TenKnotsTakeTheExpertFromOverSeventyPercentToUnderFifteen) {
  const auto won = [](const Besieged& it) { return it.state.finished; };
  EXPECT_GT(noted("no_knot", mean(runs("expert"), won)), 0.7);
  EXPECT_LT(noted("ten_knots", mean(runs("expert", 10), won)), 0.15);
}

TEST_P(FullSiege, FiveRegularRunsMeetUnderThreeQuartersOfTheNotebookOnAverage) {
  constexpr int evening = 5;
  double total = 0;
  for (int first = 0; first < siege_seeds; first += evening) {
    std::set<std::string> met;
    for (const Besieged& run : std::span(runs("regular")).subspan(first, evening))
      met.insert(run.state.siege->met.ids.begin(), run.state.siege->met.ids.end());
    total += static_cast<double>(met.size() * evening) / siege_seeds;
  }
  EXPECT_LT(noted("met", total / static_cast<double>(catalog::notebook_of(definition(), "siege").size())), 0.75);
}

TEST_P(FullSiege, ANovicesRunEarnsTwoAchievementsAtMost) {
  for (const Besieged& run : runs("novice")) EXPECT_LE(run.achievements, 2U);
}

TEST(SiegeBots, EveryStateOfARunIsValidAndComesBackTheSameAndAllThatItMeetsIsInTheNotebook) {
  const auto game = rulebook().start(setup_of(2, Mode::siege));
  const auto copy = game->clone();
  const auto bot = definition().make_bot("perfect", 2);
  const auto& playing = sim::Playing<Rules>::of(*game);
  while (!game->over()) {
    game->step(bot->decide(*game));
    if (game->tick() % 197 == 0) Rules::validate(playing.config(), playing.state());
    if (game->tick() % 9001 != 0) continue;
    copy->restore(game->snapshot());
    ASSERT_EQ(copy->hash(), game->hash());
  }
  EXPECT_EQ(game->outcome(), sim::Outcome::won);
  const std::vector<catalog::NotebookEntry> notebook = catalog::notebook_of(definition(), "siege");
  for (const std::string& id : playing.state().siege->met.ids)
    EXPECT_EQ(std::ranges::count(notebook, id, &catalog::NotebookEntry::id), 1) << id;
}

}  // namespace
}  // namespace clew::guard::test
