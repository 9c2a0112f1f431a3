// What the bots see, and how they fare.
#include <numeric>

#include "games/deep/bot/percept.hpp"
#include "games/deep/bot/tricks.hpp"
#include "games/deep/tank.hpp"

namespace clew::deep {
namespace {

TEST(Bots, SeeOnlyWhatIsLit) {
  Tank tank({"#S.B.L", "######", "#OoA.#"}, 19);
  const Percept seen = perceive(tank.config, tank.state, true, false);
  ASSERT_EQ(seen.creatures.size(), 1);
  EXPECT_EQ(seen.creatures[0].kind, Kind::jellyfish_blue);
  ASSERT_EQ(seen.glows.size(), 2);
  EXPECT_NE(seen.glows[0].pulses, seen.glows[1].pulses);
  EXPECT_FALSE(seen.blocks.empty());
  for (const SeenBlock& block : seen.blocks) EXPECT_TRUE(block.tile.y < 2 && block.tile.x < 4);

  tank.fish().ink = tank.config.tuning.fish.ink_ticks;
  const Percept inked = perceive(tank.config, tank.state, false, false);
  EXPECT_TRUE(inked.creatures.empty() && inked.glows.empty());
}

/// The share of runs, in percent, that reach `eggs`.
struct Runs {
  std::vector<int32_t> scores;

  Runs(std::string_view skill, Seed seeds, Seed first = 1) {
    for (Seed seed = first; seed < first + seeds; ++seed) {
      const auto game = rulebook().start(setup_of(seed));
      const auto bot = definition().make_bot(skill, seed);
      while (!game->over() && game->tick() < seconds(1200)) game->step(bot->decide(*game));
      scores.push_back(game->tally().score);
    }
  }

  double mean() const {
    return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
  }

  double reach(int32_t eggs) const {
    return 100.0 * static_cast<double>(std::ranges::count_if(scores, [&](int32_t score) { return score >= eggs; })) /
           static_cast<double>(scores.size());
  }
};

TEST(Bots, ThePerfectOneWins) { EXPECT_EQ(Runs("perfect", 1).reach(20), 100); }

TEST(FullBalance, ANewPlayerReachesBronzeSoonSilverLaterAndHardlyGold) {
  for (const Seed first : {1, 10'001}) {
    const Runs novice("novice", 500, first);
    EXPECT_NEAR(novice.reach(8), 60, 25);
    EXPECT_NEAR(novice.reach(12), 22.5, 10.5);
    EXPECT_LT(novice.reach(16), 4);
  }
}

TEST(FullBalance, NoSingleTrickOutscoresTheRegularPlayer) {
  const double regular = Runs("regular", 50).mean();
  for (const std::string_view trick : names_of<Trick>) EXPECT_LT(Runs(trick, 50).mean(), regular) << trick;
}

TEST(FullBalance, GoldIsHardForAnExpert) {
  for (const Seed first : {1, 10'001}) EXPECT_NEAR(Runs("expert", 500, first).reach(16), 27.5, 17.5);
}

}  // namespace
}  // namespace clew::deep
