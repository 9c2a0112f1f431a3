// The balance of Riddles, on the seeds that it was tuned on and on others.
#include <map>
#include <set>

#include "games/chests/bot/bot.hpp"
#include "games/chests/riddles_rig.hpp"
#include "games/chests/rules/riddles/shop.hpp"
#include "sim/game_of.hpp"
#include "sim/run.hpp"

namespace clew::chests::test {
namespace {

struct LevelPlayed {
  int32_t level = 0;
  /// Up to and with the key's.
  double opened = 0;
  double points = 0;
};

struct Played {
  int32_t score = 0;
  bool won = false;
  std::vector<LevelPlayed> levels;
  std::vector<std::string> offered, picked;
  sim::Met met;
};

Played play_riddles(std::string_view name, const sim::Setup& setup) {
  const auto game = rulebook().start(setup);
  const auto& playing = sim::Playing<Rules>::of(*game);
  const auto player = make_bot(name, setup.seed);
  Played played;
  while (!game->over()) {
    game->step(sim::next_input(*game, *player, sim::longest_bot_run));
    int32_t wrong = 0;
    for (const Event& event : playing.happened()) {
      if (const auto* banked = std::get_if<TreasureBanked>(&event)) wrong = banked->wrong;
      if (const auto* won = std::get_if<LevelWon>(&event))
        played.levels.push_back({won->level, wrong + 1.0, static_cast<double>(won->points)});
      if (const auto* offered = std::get_if<sim::Offered>(&event))
        std::ranges::copy(offered->options, std::back_inserter(played.offered));
      if (const auto* picked = std::get_if<sim::Picked>(&event)) played.picked.push_back(picked->option);
    }
  }
  played.score = playing.state().score;
  played.won = has_met(playing.state(), Fate::goal);
  played.met = playing.state().riddles->met;
  return played;
}

TEST(RiddlesBalance, ThePerfectBotReachesTheGoal) { EXPECT_TRUE(play_riddles("perfect", riddles_setup(1)).won); }

TEST(Saves, EveryStateOfARunOfRiddlesIsValidAndComesBackTheSame) {
  const auto game = rulebook().start(riddles_setup(2));
  const auto copy = game->clone();
  const auto player = make_bot("expert", 2);
  while (!game->over()) {
    game->step(player->decide(*game));
    const bool shopping = sim::Playing<Rules>::of(*game).state().riddles->offer.is_open();
    if (game->tick() % 499 != 0 && !shopping && !game->over()) continue;
    copy->restore(game->snapshot());
    ASSERT_EQ(copy->hash(), game->hash());
  }
}

/// The parameter is the first seed.
class FullRiddlesBalance : public testing::TestWithParam<Seed> {
 protected:
  static constexpr Seed seeds = 300;

  static const std::vector<Played>& runs_of(std::string_view name, int32_t knot = 0) {
    static std::map<std::tuple<std::string_view, int32_t, Seed>, std::vector<Played>> known;
    std::vector<Played>& runs = known[{name, knot, GetParam()}];
    while (runs.size() < seeds) runs.push_back(play_riddles(name, riddles_setup(GetParam() + runs.size(), knot)));
    return runs;
  }

  /// Puts a figure in the test's report.
  static double noted(const std::string& name, double figure) {
    RecordProperty(name, std::to_string(figure));
    return figure;
  }

  static double share_outscored(std::string_view better, std::string_view worse) {
    int count = 0;
    for (size_t run = 0; run < seeds; ++run) count += runs_of(better)[run].score > runs_of(worse)[run].score ? 1 : 0;
    return noted(std::string(better) + "_over_" + std::string(worse), static_cast<double>(count) / seeds);
  }

  static double share_won(std::string_view name, int32_t knot) {
    const auto wins = static_cast<double>(std::ranges::count(runs_of(name, knot), true, &Played::won));
    return noted(std::string(name) + "_wins_at_" + std::to_string(knot), wins / seeds);
  }

  static double mean_score(std::string_view name) {
    double sum = 0;
    for (const Played& run : runs_of(name)) sum += run.score;
    return noted(std::string(name) + "_score", sum / seeds);
  }

  static std::vector<LevelPlayed> levels_of(std::string_view name, int32_t from, int32_t to) {
    std::vector<LevelPlayed> levels;
    for (const Played& run : runs_of(name)) {
      std::ranges::copy_if(run.levels, std::back_inserter(levels),
                           [&](const LevelPlayed& it) { return it.level >= from && it.level <= to; });
    }
    return levels;
  }
};

double mean_of(const std::vector<LevelPlayed>& levels, double LevelPlayed::*figure) {
  double sum = 0;
  for (const LevelPlayed& level : levels) sum += level.*figure;
  return sum / static_cast<double>(levels.size());
}

/// The square of the correlation between chests opened and points.
double share_of_luck(const std::vector<LevelPlayed>& levels) {
  const double opened = mean_of(levels, &LevelPlayed::opened);
  const double points = mean_of(levels, &LevelPlayed::points);
  double together = 0, of_opened = 0, of_points = 0;
  for (const LevelPlayed& level : levels) {
    together += (level.opened - opened) * (level.points - points);
    of_opened += (level.opened - opened) * (level.opened - opened);
    of_points += (level.points - points) * (level.points - points);
  }
  return together * together / (of_opened * of_points);
}

TEST_P(FullRiddlesBalance, SkillShowsOnSevenSeedsInTen) {
  EXPECT_GE(share_outscored("expert", "regular"), 0.7);
  EXPECT_GE(share_outscored("regular", "novice"), 0.7);
}

TEST_P(FullRiddlesBalance, NoOneTrickBotOutscoresTheRegularOne) {
  for (const std::string_view trick : {clue_blind, take_none, take_all, wall_follower})
    EXPECT_LT(mean_score(trick), mean_score("regular")) << trick;
}

TEST_P(FullRiddlesBalance, TenKnotsTakeTheExpertFromMostWinsToFew) {
  EXPECT_GT(share_won("expert", 0), 0.7);
  EXPECT_LT(share_won("expert", 10), 0.15);
}

/// Each of the levels is played with a torch that lasts, or the longest searches would go uncounted.
TEST_P(FullRiddlesBalance, CluesSaveOverSixOpeningsInTenFromLevelFive) {
  const auto opened_by = [](std::string_view name) {
    int32_t opened = 0;
    for (Seed seed = GetParam(); seed < GetParam() + seeds; ++seed) {
      sim::Setup setup = starting_on(5 + static_cast<int32_t>(seed % 11), riddles_setup(seed));
      const Value torch = Value::map({{"torch", Value::map({{"most_seconds", 3600}})}});
      catalog::apply_tuning(definition(), setup, Value::map({{"riddles", torch}}));
      const auto game = rulebook().start(setup);
      const State& state = sim::Playing<Rules>::of(*game).state();
      const auto player = make_bot(name, seed);
      while (!game->over() && !has_key(state)) game->step(player->decide(*game));
      opened += count_of(state.ids, Id::opened);
    }
    return noted(std::string(name) + "_opens", static_cast<double>(opened) / seeds);
  };
  EXPECT_LT(opened_by("regular"), 0.4 * opened_by(clue_blind));
}

TEST_P(FullRiddlesBalance, TheLuckOfTheSearchExplainsUnderHalfOfALevelsPoints) {
  constexpr size_t fewest_to_judge = 30;
  for (const std::string_view skill : {"novice", "regular", "expert"}) {
    double most = 0;
    for (int32_t level = 1; level <= 15; ++level) {
      const std::vector<LevelPlayed> levels = levels_of(skill, level, level);
      if (levels.size() >= fewest_to_judge) most = std::max(most, share_of_luck(levels));
    }
    EXPECT_LT(noted(std::string(skill) + "_luck", most), 0.5) << skill;
  }
}

TEST_P(FullRiddlesBalance, TheExpertTakesEachWareInOneToEightOffersOfTen) {
  for (const std::string_view ware : names_of<Ware>) {
    double offers = 0, picks = 0;
    for (const Played& run : runs_of("expert")) {
      offers += static_cast<double>(std::ranges::count(run.offered, ware));
      picks += static_cast<double>(std::ranges::count(run.picked, ware));
    }
    EXPECT_NEAR(noted(std::string(ware), picks / offers), 0.45, 0.35) << ware;
  }
}

TEST_P(FullRiddlesBalance, FiveRegularRunsMeetUnderThreeQuartersOfTheNotebook) {
  constexpr size_t entries = every<ClueKind>.size() + every<Hazard>.size() + every<Ware>.size() + every<Prize>.size();
  double met = 0;
  for (size_t first = 0; first < seeds; first += 5) {
    std::set<std::string_view> names;
    for (const Played& run : std::span(runs_of("regular")).subspan(first, 5))
      names.insert(run.met.ids.begin(), run.met.ids.end());
    met += static_cast<double>(names.size());
  }
  EXPECT_LT(noted("notebook", met * 5 / seeds / entries), 0.75);
}

INSTANTIATE_TEST_SUITE_P(Full, FullRiddlesBalance, testing::Values(1, 10'001));

}  // namespace
}  // namespace clew::chests::test
