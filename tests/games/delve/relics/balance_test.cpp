// The targets of Relics, on the seeds that it was tuned on and on others.
#include <map>
#include <set>

#include "catalog/judge.hpp"
#include "catalog/notebook.hpp"
#include "games/delve/bot_runs.hpp"
#include "support/each_game.hpp"

namespace clew::delve {
namespace {

constexpr Seed seeds = 300;

class FullRelicsBalance : public testing::TestWithParam<Seed> {
 protected:
  static Runs runs_of(std::string_view bot, const Watcher& watch = {}, int32_t knot = 0) {
    return play_runs(catalog::standard_setup(definition(), 1, {.mode = "relics", .knot = knot}), bot, GetParam(), seeds,
                     watch);
  }
};

double percent_outscored(const Runs& better, const Runs& worse) {
  int32_t count = 0;
  for (size_t run = 0; run < seeds; ++run) count += better.tallies[run].score > worse.tallies[run].score ? 1 : 0;
  return percent(count, seeds);
}

TEST(RelicsBots, ThePerfectOneWinsAndEveryOtherFinishes) {
  EXPECT_NEAR(play_runs(relics_setup(1), "perfect", 1, 3).won_percent, 100, 0.01);
  for (const std::string_view bot : {"novice", "regular", "expert"}) play_runs(relics_setup(1), bot, 1, 2);
  for (const std::string_view bot : definition().strategies) play_runs(relics_setup(1), bot, 1, 1);
}

TEST_P(FullRelicsBalance, SkillShowsAndNoTrickMakesUpForIt) {
  const Runs novice = runs_of("novice");
  const Runs regular = runs_of("regular");
  const Runs expert = runs_of("expert");
  measured("novice won", novice.won_percent);
  measured("regular won", regular.won_percent);
  measured("regular's score", regular.mean_score);
  EXPECT_GT(measured("expert won", expert.won_percent), 70);
  EXPECT_GE(measured("expert over regular", percent_outscored(expert, regular)), 70);
  EXPECT_GE(measured("regular over novice", percent_outscored(regular, novice)), 70);
  EXPECT_LT(measured("copier won", runs_of("copier").won_percent), expert.won_percent / 3);
  for (const char* trick : {"copier", "masher", "rusher", "camper", "farmer"})
    EXPECT_LT(measured(trick, runs_of(trick).mean_score), regular.mean_score);
}

TEST_P(FullRelicsBalance, NoFixedReplyAndNoRelicIsAlwaysRight) {
  using Stand = std::tuple<Calling, int32_t, std::optional<int32_t>>;
  std::map<Stand, std::map<std::pair<std::vector<Part>, std::optional<Part>>, int32_t>> replies;
  std::map<std::string, int32_t> offered;
  std::map<std::string, int32_t> taken;
  int32_t turns = 0;
  runs_of("expert", [&](const Config& /*config*/, const State& before, const Event& event) {
    if (const auto* turn = std::get_if<FightTurn>(&event)) {
      ++turns;
      ++replies[{before.hero.build->calling, before.fight->species, before.fight->stance}]
               [{turn->attacks, turn->parry}];
    }
    if (const auto* offer = std::get_if<sim::Offered>(&event)) {
      for (const std::string& option : offer->options) ++offered[option];
    }
    if (const auto* pick = std::get_if<sim::Picked>(&event)) ++taken[pick->option];
  });
  int32_t covered = 0;
  for (const auto& [stand, counts] : replies)
    covered += std::ranges::max_element(counts, {}, [](const auto& it) { return it.second; })->second;
  EXPECT_LT(measured("best fixed reply", percent(covered, turns)), 45);
  EXPECT_EQ(offered.size(), every<Calling>.size() + every<Relic>.size());
  for (const auto& [option, offers] : offered) EXPECT_NEAR(measured(option, percent(taken[option], offers)), 45, 35);
}

TEST_P(FullRelicsBalance, TheHeroesWinAlike) {
  Each<Calling, double> won{};
  std::ranges::transform(names_of<Calling>, won.begin(),
                         [](std::string_view hero) { return measured(hero, runs_of(hero).won_percent); });
  EXPECT_LE(std::ranges::max(won) - std::ranges::min(won), 12);
}

TEST_P(FullRelicsBalance, TenKnotsStopEvenTheExpert) {
  EXPECT_LT(measured("ten knots", runs_of("expert", {}, 10).won_percent), 15);
}

TEST_P(FullRelicsBalance, FiveRunsLeaveGapsInTheNotebook) {
  const Runs runs = runs_of("regular");
  int64_t total = 0;
  for (size_t first = 0; first < seeds; first += 5) {
    std::set<std::string> met;
    for (size_t run = first; run < first + 5; ++run) {
      for (const Value& id : runs.tallies[run].details.at("met").as_list()) met.insert(id.as_text());
    }
    total += std::ssize(met);
  }
  const auto entries = std::ssize(catalog::notebook_of(definition(), "relics"));
  EXPECT_LT(measured("met in five runs", percent(total, entries * static_cast<int64_t>(seeds) / 5)), 75);
}

TEST_P(FullRelicsBalance, AFirstRunEarnsTwoAchievementsAtMost) {
  for (Seed seed = GetParam(); seed < GetParam() + 40; ++seed) {
    const sim::Run run = test::played_by_bot(relics_setup(seed), "regular", seconds(3600));
    EXPECT_LE(catalog::judge(run.replay()).progress.achievements.size(), 2) << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(FromSeed, FullRelicsBalance, testing::Values(1, 5001));

}  // namespace
}  // namespace clew::delve
