// The balance that the bots show, and saves made in the middle of their runs.
#include "games/guard/rig.hpp"
#include "sim/game_of.hpp"
#include "support/errors.hpp"

namespace clew::guard::test {
namespace {

struct Played {
  std::unique_ptr<sim::Game> game;
  Events log;

  const State& state() const { return sim::Playing<Rules>::of(*game).state(); }
};

Played play(std::string_view bot, Seed seed, Mode mode = Mode::story, Ticks most = INT32_MAX) {
  Played played{rulebook().start(setup_of(seed, mode))};
  const std::unique_ptr<sim::Player> player = definition().make_bot(bot, seed);
  while (!played.game->over() && played.game->tick() < most) {
    played.game->step(player->decide(*played.game));
    std::ranges::copy(sim::Playing<Rules>::of(*played.game).happened(), std::back_inserter(played.log));
  }
  return played;
}

int percent_winning(std::string_view bot, int32_t days) {
  constexpr int seeds = 300;
  int wins = 0;
  for (Seed seed = 1; seed <= seeds; ++seed)
    wins += play(bot, seed, Mode::story, days * (seconds(180) + 1))
                        .game->tally()
                        .details.at("levels")
                        .as_whole(0, story_days) >= days
                ? 1
                : 0;
  return 100 * wins / seeds;
}

void check_one_trick_bots(Seed seeds) {
  for (Seed seed = 1; seed <= seeds; ++seed) {
    const Played sentry = play("sentry", seed);
    const Played mute = play("mute", seed);
    EXPECT_TRUE(sentry.state().level == 1 && sentry.state().lost == Cause::hunger) << seed;
    EXPECT_TRUE(mute.state().level == 1 && mute.state().lost == Cause::refusal) << seed;
  }
}

TEST(Balance, StandingByThePagodaStarvesHerAndNeverRoaringLosesHer) { check_one_trick_bots(10); }
TEST(FullBalance, StandingByThePagodaStarvesHerAndNeverRoaringLosesHer) { check_one_trick_bots(500); }

TEST(FullBalance, WinRatesAreWithinTheirBands) {
  EXPECT_NEAR(percent_winning("novice", 1), 75, 15);
  EXPECT_NEAR(percent_winning("regular", 7), 32.5, 17.5);
  EXPECT_NEAR(percent_winning("expert", 7), 77.5, 17.5);
}

TEST(FullBalance, WithoutPitsAndDoorsTheRegularPlayerSeldomWinsTheWeek) { EXPECT_LT(percent_winning("idler", 7), 10); }

TEST(FullBalance, UnderAFifthOfAnyDayPassesInGapsOfOverEightSeconds) {
  std::array<int64_t, story_days> played{};
  std::array<int64_t, story_days> idle{};
  for (Seed seed = 1; seed <= 300; ++seed) {
    const auto game = rulebook().start(setup_of(seed));
    const auto player = definition().make_bot("regular", seed);
    for (Ticks last = 0; !game->over();) {
      game->step(player->decide(*game));
      const auto ends_a_gap = [](const sim::Event& it) {
        return it.name == Roared::name || it.name == GrapeCollected::name || it.name == WallBroken::name ||
               it.milestone;
      };
      if (!game->over() && std::ranges::none_of(game->events(), ends_a_gap)) continue;
      const Ticks gap = game->tick() - std::exchange(last, game->tick());
      const int32_t day = sim::Playing<Rules>::of(*game).state().level;
      played[day - 1] += gap;
      idle[day - 1] += gap > seconds(8) ? gap : 0;
    }
  }
  for (int32_t day = 0; day < story_days; ++day) {
    RecordProperty("day_" + std::to_string(day + 1), static_cast<int>(100 * idle[day] / played[day]));
    EXPECT_LT(5 * idle[day], played[day]) << "day " << day + 1;
  }
}

TEST(FullBalance, NoSingleTrickOutscoresTheRegularPlayer) {
  const auto total_score = [](std::string_view bot) {
    int64_t sum = 0;
    for (Seed seed = 1; seed <= 100; ++seed) sum += play(bot, seed).game->tally().score;
    return sum;
  };
  const int64_t regular = total_score("regular");
  for (const std::string_view trick : definition().strategies) EXPECT_LT(total_score(trick), regular) << trick;
}

TEST(Bots, FinishStoryAndHardship) {
  EXPECT_EQ(play("perfect", 1).game->outcome(), sim::Outcome::won);
  EXPECT_EQ(play("perfect", 1, Mode::hardship).game->outcome(), sim::Outcome::won);
}

TEST(Bots, TheExpertBreaksWallsSetsTrapsAndUsesPassages) {
  Rig rig;
  rig.log = play("expert", 1).log;
  EXPECT_GT(rig.count<WallBroken>(), 0);
  EXPECT_GT(std::ranges::count(rig.all<TrapSet>(), Side::player, &TrapSet::by), 0);
  EXPECT_GT(std::ranges::count(rig.all<PassageUsed>(), Side::player, &PassageUsed::who), 0);
}

TEST(Saves, EveryStateOfARunIsValidAndComesBackTheSame) {
  const auto game = rulebook().start(setup_of(2, Mode::hardship));
  const auto copy = game->clone();
  const std::unique_ptr<sim::Player> player = definition().make_bot("perfect", 2);
  const auto& playing = sim::Playing<Rules>::of(*game);
  while (!game->over()) {
    game->step(player->decide(*game));
    if (game->tick() % 7 == 0) Rules::validate(playing.config(), playing.state());
    if (game->tick() % 5000 != 0) continue;
    copy->restore(game->snapshot());
    ASSERT_EQ(copy->hash(), game->hash());
  }
}

TEST(Saves, AnImpossibleStateIsRefused) {
  const auto error_after = [](auto&& damage) {
    Rig rig;
    rig.admit();
    damage(rig);
    return clew::test::error_of([&] { Rules::validate(rig.config, rig.state); });
  };
  EXPECT_EQ(error_after([](Rig&) {}), "no error");
  EXPECT_EQ(error_after([](Rig& rig) { rig.state.level = 8; }), "there is no such day");
  EXPECT_EQ(error_after([](Rig& rig) { rig.stand_at({0, 0}); }), "the Minotaur is in a wall");
  EXPECT_EQ(error_after([](Rig& rig) { rig.day().admirers[0].way.clear(); }), "an admirer's route stops short");
  EXPECT_EQ(error_after([](Rig& rig) { rig.day().admirers[0].spot = 8; }), "an admirer is out of range");
  EXPECT_EQ(error_after([](Rig& rig) { rig.day().chalk[Tile{}].ways = 1; }), "chalk leads into a wall");
}

}  // namespace
}  // namespace clew::guard::test
