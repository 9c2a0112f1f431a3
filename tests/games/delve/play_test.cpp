#include <map>

#include "core/json.hpp"
#include "games/delve/bot_runs.hpp"
#include "support/errors.hpp"

namespace clew::delve {
namespace {

Runs play(std::string_view bot, Seed runs, const Watcher& watch = {}) {
  return play_runs(setup_of(1), bot, 1, runs, watch);
}

/// Plays random choices, and checks every state on the way.
void blunder(Table& table, int32_t turns, Random& random) {
  for (int32_t turn = 0; turn < turns && !Rules::outcome(table.state); ++turn) {
    const auto count = static_cast<int32_t>(choices(table.config, table.state).size());
    ASSERT_GT(count, 0);
    Rules::step(table.config, table.state, {.choice = random.below(count)}, table.events);
    Rules::validate(table.config, table.state);
  }
  Rules::report(table.config, table.state);
  Rules::tally(table.config, table.state);
}

TEST(Bots, ThePerfectOneWinsAndEveryOtherFinishes) {
  EXPECT_NEAR(play("perfect", 10).won_percent, 100, 0.01);
  for (const std::string_view bot : {"novice", "regular", "expert"}) play(bot, 3);
  for (const std::string_view bot : definition().strategies) play(bot, 2);
}

TEST(Play, RandomChoicesReachOnlyValidStatesEvenWithExtremeItems) {
  Random random;
  for (Seed seed = 0; seed < 40; ++seed) {
    Table table(seed % 4 < 2 ? setup_of(seed) : relics_setup(seed));
    for (ItemKind& kind : table.config.items) {
      for (auto& stat : kind.stats)
        stat.value = seed % 2 == 0 ? stat.value : random.pick(std::array{least_stat, 0, most_stat});
    }
    table.state = Rules::start(table.config);
    blunder(table, 600, random);
  }
}

/// Changes each number of a saved fight in turn.
void expect_tampering_is_refused_or_safe(Table table) {
  Random random;
  blunder(table, 30, random);
  if (table.state.quest) table.state.quest->offer = {};
  table.meet(1);
  table.choose(choices(table.config, table.state).front());
  const std::string saved = to_json(encode(table.state));
  int32_t refused = 0;
  for (size_t at = 1; at < saved.size(); ++at) {
    if (std::isdigit(saved[at]) == 0 || std::isdigit(saved[at - 1]) != 0) continue;
    for (const char* number : {"-1", "0", "77", "1000000000"}) {
      const std::string changed =
          saved.substr(0, at) + number + saved.substr(saved.find_first_not_of("0123456789", at));
      const std::string error = test::error_of([&] {
        table.state = decoded<State>(parse_json(changed));
        Rules::validate(table.config, table.state);
      });
      if (error == "no error") {
        blunder(table, 20, random);
      } else {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 50);
}

TEST(Snapshots, WithANumberChangedAreRefusedOrSafeToStep) {
  for (const sim::Setup& setup : {setup_of(1), relics_setup(1)}) expect_tampering_is_refused_or_safe(Table(setup));
}

TEST(FullBalance, EachSkillWinsItsShareAndFightsAreShort) {
  for (const auto& [bot, least, most] : {std::tuple{"novice", 3, 20}, {"regular", 25, 55}, {"expert", 60, 90}}) {
    std::vector<int32_t> lengths;
    int32_t turns = 0;
    const Runs runs = play(bot, 1000, [&](const Config& /*config*/, const State& before, const Event& event) {
      if (std::holds_alternative<FightStarted>(event)) turns = 0;
      if (std::holds_alternative<FightTurn>(event)) ++turns;
      const auto* won = std::get_if<FightWon>(&event);
      if (won == nullptr) return;
      EXPECT_GT(won->experience, 0);
      if (turns > 0 && before.fight->encounter != Encounter::boss) lengths.push_back(turns);
    });
    std::ranges::stable_sort(lengths);
    EXPECT_GE(measured(bot, runs.won_percent), least);
    EXPECT_LE(runs.won_percent, most);
    EXPECT_GE(measured("median turns", lengths.at(lengths.size() / 2)), 3);
    EXPECT_LE(lengths.at(lengths.size() / 2), 6);
  }
}

TEST(FullBalance, TheExpertOftenAttacksTwiceAndArmsAreNotItsBestTargetOnMostSpecies) {
  std::map<int32_t, Each<Part>> targets;
  int32_t turns = 0;
  int32_t doubles = 0;
  play("expert", 300, [&](const Config& /*config*/, const State& before, const Event& event) {
    const auto* turn = std::get_if<FightTurn>(&event);
    if (turn == nullptr) return;
    ++turns;
    doubles += turn->attacks.size() > 1 ? 1 : 0;
    for (const Part part : turn->attacks) ++targets[before.fight->species][index_of(part)];
  });
  const auto arms_first = [](const auto& it) { return it.second[index_of(Part::arms)] == std::ranges::max(it.second); };
  EXPECT_GT(measured("turns with two attacks", percent(doubles, turns)), 15);
  EXPECT_LT(measured("species hit most on the arms", static_cast<double>(std::ranges::count_if(targets, arms_first))),
            targets.size() / 2);
}

TEST(FullBalance, NoSingleTrickOutscoresTheRegularPlayer) {
  const double regular = measured("regular", play("regular", 1000).mean_score);
  for (const std::string_view trick : {"masher", "rusher", "camper", "farmer"}) {
    EXPECT_LT(measured(trick, play(trick, 1000).mean_score), regular);
  }
}

TEST(FullBalance, TheStrategiesRankAsTheyShould) {
  const auto won = [](std::string_view bot) { return measured(bot, play(bot, 500).won_percent); };
  const double expert = won("expert");
  EXPECT_GT(expert, won("guesser") + 25);
  EXPECT_NEAR(won("two_weapons"), won("weapon_and_shield"), 15);
  EXPECT_GT(expert, won("runner") + 10);
  EXPECT_GT(expert, won("pacer"));
}

}  // namespace
}  // namespace clew::delve
