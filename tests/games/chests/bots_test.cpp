// The balance that the bots show, and saves made in the middle of their runs.
#include <functional>

#include "games/chests/bot/bot.hpp"
#include "games/chests/rig.hpp"
#include "sim/game_of.hpp"
#include "sim/run.hpp"

namespace clew::chests::test {
namespace {

using Hands = std::function<Input(const sim::Game&)>;

const State& state_of(const sim::Game& game) { return sim::Playing<Rules>::of(game).state(); }

Hands bot(std::string_view name, Seed seed) {
  return [player = std::shared_ptr(make_bot(name, seed))](const sim::Game& game) { return player->decide(game); };
}

/// Until it dies, has won `levels`, or has played for `most` ticks.
State played(const sim::Setup& setup, const Hands& hands, int32_t levels = 99, Ticks most = sim::longest_bot_run) {
  const auto game = rulebook().start(setup);
  const int32_t last = state_of(*game).level + levels;
  while (!game->over() && game->tick() < most && state_of(*game).level < last) game->step(hands(*game));
  return state_of(*game);
}

int32_t median_of(Seed seeds, const std::function<int32_t(Seed)>& figure) {
  std::vector<int32_t> figures;
  for (Seed seed = 1; seed <= seeds; ++seed) figures.push_back(figure(seed));
  std::ranges::sort(figures);
  return figures[figures.size() / 2];
}

void check_perfect_bot(Seed seeds) {
  for (Seed seed = 1; seed <= seeds; ++seed)
    EXPECT_EQ(played(setup_of(seed), bot("perfect", seed), 15).level, 16) << seed;
}

TEST(Balance, ThePerfectBotWinsFifteenLevels) { check_perfect_bot(5); }
TEST(FullBalance, ThePerfectBotWinsFifteenLevels) { check_perfect_bot(1000); }

TEST(FullBalance, TheRegularBotNeverWandersWithTheKeyUntilTheHourIsUp) {
  for (Seed seed = 1; seed <= 300; ++seed) EXPECT_TRUE(played(setup_of(seed), bot("regular", seed)).fatal) << seed;
}

TEST(FullBalance, MedianLevelsWonAreWithinTheirBands) {
  const auto levels = [](std::string_view skill) {
    return median_of(301, [&](Seed seed) { return played(setup_of(seed), bot(skill, seed), 15).level - 1; });
  };
  EXPECT_NEAR(levels("novice"), 3.5, 1.5);
  EXPECT_NEAR(levels("regular"), 7, 2);
  EXPECT_GE(levels("expert"), 9);
}

TEST(FullBalance, AWallFollowerWinsUnderHalfOfEachLevelFromTheFifth) {
  constexpr int seeds = 200;
  for (const int32_t level : {5, 6, 7, 8, 10, 15, 20}) {
    int wins = 0;
    for (Seed seed = 1; seed <= seeds; ++seed)
      wins += played(setup_of(seed, level), bot(wall_follower, seed), 1, seconds(20 * 60)).level - level;
    EXPECT_LT(wins, seeds / 2) << level;
    RecordProperty("wins_of_level_" + std::to_string(level), wins);
  }
}

TEST(FullBalance, BotsForgetMoreWhereLandmarksAreFew) {
  const auto levels_with = [](int32_t percent) {
    int32_t sum = 0;
    for (Seed seed = 1; seed <= 300; ++seed) {
      sim::Setup setup = setup_of(seed);
      const Value share = Value::map({{"first_percent", percent}, {"least_percent", percent}});
      catalog::apply_tuning(definition(), setup, Value::map({{"landmarks", share}}));
      sum += played(setup, bot("novice", seed), 15).level - 1;
    }
    return sum;
  };
  EXPECT_LT(levels_with(0), levels_with(100));
}

/// Runs on, turns at random and, if asked, hammers the button.
Hands rusher(Seed seed, bool mashes) {
  return [random = Random::stream(seed, "rush"), mashes](const sim::Game& game) mutable {
    Input input = Input::holding({Button::up});
    input.buttons.set(Button::action, !mashes || game.tick() % 2 == 0);
    if (random.chance(1, 25)) input.look_x = Angle::degrees(random.between(-1, 1) * 90);
    return input;
  };
}

TEST(Balance, NoSingleTrickScoresHalfAsMuchAsTheRegularBot) {
  const auto score = [](const std::function<Hands(Seed)>& hands) {
    return median_of(9, [&](Seed seed) { return played(setup_of(seed), hands(seed), 99, seconds(10 * 60)).score; });
  };
  const int32_t regular = score([](Seed seed) { return bot("regular", seed); });
  EXPECT_EQ(score([](Seed) { return [](const sim::Game&) { return Input{}; }; }), 0);
  EXPECT_LT(score([](Seed seed) { return rusher(seed, false); }), regular / 2);
  EXPECT_LT(score([](Seed seed) { return rusher(seed, true); }), regular / 2);
  EXPECT_LT(score([](Seed seed) { return bot(wall_follower, seed); }), regular / 2);
}

TEST(Saves, EveryStateOfARunIsValidAndComesBackTheSame) {
  const auto game = rulebook().start(setup_of(2));
  const auto copy = game->clone();
  const Hands hands = bot("novice", 2);
  while (!game->over()) {
    game->step(hands(*game));
    if (game->tick() % 31 != 0 && !game->over()) continue;
    copy->restore(game->snapshot());
    ASSERT_EQ(copy->hash(), game->hash());
  }
}

}  // namespace
}  // namespace clew::chests::test
