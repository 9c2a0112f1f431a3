// The balance that the bots show, and the tricks that must not pay.
#include <functional>

#include "games/knight/rig.hpp"
#include "sim/game_of.hpp"

namespace clew::knight::test {
namespace {

using Hand = std::function<Input(const sim::Game&)>;

const State& state_of(const sim::Game& game) { return sim::Playing<Rules>::of(game).state(); }

struct Record {
  int wins = 0;
  int64_t mean_score = 0;
  int32_t best_subtotal = 0;
};

Record record_of(int seeds, const std::function<Hand(Seed)>& hand_for, int first = 1) {
  Record record;
  for (int seed = first; seed < first + seeds; ++seed) {
    const auto game = rulebook().start(setup_of(seed));
    const Hand hand = hand_for(seed);
    while (!game->over()) game->step(hand(*game));
    record.wins += game->outcome() == sim::Outcome::won ? 1 : 0;
    record.mean_score += game->tally().score;
    record.best_subtotal = std::max(record.best_subtotal, state_of(*game).subtotal);
  }
  record.mean_score /= seeds;
  return record;
}

Record record_of(int seeds, std::string_view bot, int first = 1) {
  return record_of(
      seeds,
      [&](Seed seed) -> Hand {
        const std::shared_ptr<sim::Player> player = definition().make_bot(bot, seed);
        return [player](const sim::Game& game) { return player->decide(game); };
      },
      first);
}

Hand camper(Seed /*seed*/) {
  return [](const sim::Game&) { return Input::holding({Button::action}); };
}

Hand masher(Seed seed) {
  return [random = Random::stream(seed, "mashing")](const sim::Game&) mutable {
    return Input::holding({random.chance(9, 10) ? Button::up : random.chance(1, 2) ? Button::left : Button::right});
  };
}

/// Keeps its right hand on the wall, and strikes what stands in its way.
Hand wall_hugger(Seed /*seed*/) {
  return [has_turned = false](const sim::Game& game) mutable {
    const State& state = state_of(game);
    if (state.knight.busy.running()) return Input{};
    const auto is_way = [&](int quarters) {
      const Tile tile = step(state.knight.body.tile, turned(state.knight.body.facing, quarters));
      return state.floor.is_passable(tile) || (state.floor.has_key && tile == state.floor.door);
    };
    const Button button = is_way(1) && !has_turned ? Button::right : is_way(0) ? Button::up : Button::left;
    has_turned = button != Button::up;
    return Input::holding({button});
  };
}

TEST(Bots, ThePerfectBotWinsAndOnSomeSeedsLeavesNothing) {
  const Record perfect = record_of(40, "perfect");
  EXPECT_EQ(perfect.wins, 40);
  EXPECT_EQ(perfect.best_subtotal, 6420);
}

TEST(Bots, EveryStateOfARunIsValid) {
  const auto game = rulebook().start(setup_of(2));
  const auto bot = definition().make_bot("regular", 2);
  while (!game->over()) {
    ASSERT_NO_THROW(Rules::validate(sim::Playing<Rules>::of(*game).config(), state_of(*game))) << game->tick();
    game->step(bot->decide(*game));
  }
}

TEST(FullBalance, ThePerfectBotWinsEverySeedAndNeverPasses6420) {
  const Record perfect = record_of(300, "perfect");
  EXPECT_EQ(perfect.wins, 300);
  EXPECT_EQ(perfect.best_subtotal, 6420);
}

TEST(FullBalance, WinRatesAreWithinTheirBands) {
  EXPECT_NEAR(record_of(1000, "novice").wins, 450, 250);
  EXPECT_NEAR(record_of(1000, "regular").wins, 775, 175);
  EXPECT_GE(record_of(1000, "expert").wins, 900);
}

TEST(FullBalance, RunningBehindTheShieldScoresClearlyLessThanFighting) {
  EXPECT_LT(record_of(300, "shield-runner").mean_score, record_of(300, "expert").mean_score * 85 / 100);
}

TEST(FullBalance, RunningBehindTheShieldScoresLessThanTheRegularBotOnOtherSeedsToo) {
  EXPECT_LT(record_of(1000, "shield-runner", 5001).mean_score, record_of(1000, "regular", 5001).mean_score);
}

TEST(FullBalance, NoOneTrickBeatsTheRegularBot) {
  const int64_t regular = record_of(1000, "regular").mean_score;
  for (const std::string_view bot : definition().strategies) EXPECT_LT(record_of(1000, bot).mean_score, regular) << bot;
  for (const auto& [name, trick] : {std::pair{"camper", &camper}, {"masher", &masher}, {"hugger", &wall_hugger}}) {
    const int64_t score = record_of(300, trick).mean_score;
    RecordProperty(name, static_cast<int>(score));
    EXPECT_LT(score, regular / 4) << name;
  }
}

}  // namespace
}  // namespace clew::knight::test
