#include "core/json.hpp"
#include "games/delve/table.hpp"
#include "sim/game_of.hpp"
#include "support/errors.hpp"

namespace clew::delve {
namespace {

constexpr Ticks an_hour = seconds(3600);

struct Record {
  double won_percent = 0;
  double mean_score = 0;
  /// Of the fights with ordinary monsters that were won.
  int32_t median_turns = 0;
};

Record play(std::string_view bot, Seed runs) {
  Record record;
  std::vector<int32_t> lengths;
  for (Seed seed = 1; seed <= runs; ++seed) {
    const auto game = rulebook().start(setup_of(seed));
    const auto player = definition().make_bot(bot, seed);
    int32_t turns = 0;
    bool boss = false;
    while (!game->over() && game->tick() < an_hour) {
      game->step(player->decide(*game));
      for (const Event& event : sim::Playing<Rules>::of(*game).happened()) {
        if (const auto* started = std::get_if<FightStarted>(&event)) {
          turns = 0;
          boss = started->encounter == Encounter::boss;
        }
        if (std::holds_alternative<FightTurn>(event)) ++turns;
        if (std::holds_alternative<FightWon>(event) && !boss) lengths.push_back(turns);
      }
    }
    EXPECT_TRUE(game->over()) << bot << " is stuck on seed " << seed;
    record.mean_score += game->tally().score / static_cast<double>(runs);
    if (game->outcome() == sim::Outcome::won) record.won_percent += 100.0 / static_cast<double>(runs);
  }
  std::ranges::stable_sort(lengths);
  record.median_turns = lengths.at(lengths.size() / 2);
  return record;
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
    Table table(setup_of(seed));
    for (ItemKind& kind : table.config.items) {
      for (auto& stat : kind.stats)
        stat.value = seed % 2 == 0 ? stat.value : random.pick(std::array{least_stat, 0, most_stat});
    }
    table.state = Rules::start(table.config);
    blunder(table, 600, random);
  }
}

TEST(Snapshots, WithANumberChangedAreRefusedOrSafeToStep) {
  Table table;
  Random random;
  blunder(table, 30, random);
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

TEST(FullBalance, EachSkillWinsItsShareAndFightsAreShort) {
  for (const auto& [bot, least, most] : {std::tuple{"novice", 3, 20}, {"regular", 25, 55}, {"expert", 60, 90}}) {
    const Record record = play(bot, 1000);
    EXPECT_GE(record.won_percent, least) << bot;
    EXPECT_LE(record.won_percent, most) << bot;
    EXPECT_GE(record.median_turns, 3) << bot;
    EXPECT_LE(record.median_turns, 6) << bot;
  }
}

TEST(FullBalance, NoSingleTrickOutscoresTheRegularPlayer) {
  const double regular = play("regular", 1000).mean_score;
  for (const std::string_view trick : {"masher", "rusher", "camper", "farmer"}) {
    EXPECT_LT(play(trick, 1000).mean_score, regular) << trick;
  }
}

TEST(FullBalance, TheStrategiesRankAsTheyShould) {
  const auto won = [](std::string_view bot) { return play(bot, 500).won_percent; };
  const double expert = won("expert");
  EXPECT_GT(expert, won("guesser") + 25);
  EXPECT_NEAR(won("two_weapons"), won("weapon_and_shield"), 15);
  EXPECT_GT(expert, won("runner") + 10);
  EXPECT_GT(expert, won("pacer"));
}

}  // namespace
}  // namespace clew::delve
