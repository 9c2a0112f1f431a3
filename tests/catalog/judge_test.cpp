#include "catalog/judge.hpp"

#include <algorithm>
#include "catalog/twists.hpp"
#include "content/toml.hpp"
#include "support/each_game.hpp"
#include "support/errors.hpp"

namespace clew::catalog {
namespace {

class Judging : public test::OfEachGame {
 protected:
  std::vector<std::string> assists(std::string_view mode) const {
    std::vector<std::string> ids;
    for (const Twist& it : twists_of(definition, rules.latest(), mode, TwistKind::assist)) ids.push_back(it.id);
    return ids;
  }

  static sim::Replay short_run(const sim::Setup& setup) {
    return test::played_by_bot(setup, "expert", seconds(20)).replay();
  }
};

TEST_P(Judging, ABotPlaysEachModeWithAllItsAssistsAndKnotsAndTheRunIsStandard) {
  for (const std::string_view mode : rules.modes()) {
    const auto knot = static_cast<int32_t>(twists_of(definition, rules.latest(), mode, TwistKind::knot).size());
    ASSERT_GE(assists(mode).size(), 3U);
    const sim::Replay run = short_run(standard_setup(definition, 3, {std::string(mode), assists(mode), knot}));
    const Verdict verdict = judge(sim::read_replay(sim::write_replay(run)));
    EXPECT_EQ(verdict.difference, std::nullopt);
    EXPECT_EQ(verdict.result, run.result);
    EXPECT_TRUE(verdict.standard);
    EXPECT_EQ(verdict.board, (Board{GetParam(), std::string(mode), false, true, knot}));
  }
}

TEST_P(Judging, EachAssistChangesTheTuningAndTheirOrderDoesNot) {
  std::vector<std::string> ids = assists(rules.modes().front());
  for (const std::string& id : ids)
    EXPECT_NE(standard_setup(definition, 1, {.twists = {id}}).tuning, standard_setup(definition, 1).tuning) << id;
  const sim::Setup forwards = standard_setup(definition, 1, {.twists = ids});
  std::ranges::reverse(ids);
  ids.push_back(ids.front());
  EXPECT_TRUE(standard_setup(definition, 1, {.twists = ids}) == forwards);
}

TEST_P(Judging, ARunThatHidesAnAssistOrNamesAFalseOneIsCustomWhateverItClaims) {
  sim::Setup setup = standard_setup(definition, 3, {.twists = {assists(rules.modes().front()).front()}});
  for (const std::vector<std::string>& claimed : {std::vector<std::string>{}, {"none_such"}}) {
    setup.twists = claimed;
    const sim::Replay run = short_run(setup);
    ASSERT_FALSE(run.setup.custom);
    const Verdict verdict = judge(run);
    EXPECT_EQ(verdict.difference, std::nullopt);
    EXPECT_FALSE(verdict.standard);
    EXPECT_TRUE(verdict.board.custom);
    EXPECT_TRUE(verdict.progress.achievements.empty());
    EXPECT_TRUE(read_playable_replay(sim::write_replay(run)).setup.custom);
  }
}

TEST_P(Judging, TheResultAndAchievementsAreThoseOfTheInputsAndNotOfTheFile) {
  const sim::Replay honest = test::played_by_bot(standard_setup(definition, 3), "perfect", seconds(150)).replay();
  sim::Replay forged = honest;
  forged.result.tally.score += 1000;
  forged.notes.set("achievements", Value::list({"everything"}));
  const Verdict verdict = judge(forged);
  EXPECT_EQ(verdict.difference, honest.result.ticks);
  EXPECT_EQ(verdict.result, honest.result);
  EXPECT_EQ(verdict.progress.achievements, judge(honest).progress.achievements);
  EXPECT_FALSE(verdict.progress.counts.all().empty());
}

class FullJudging : public Judging {};

TEST_P(FullJudging, TheNoviceScoresMoreWithTheAssistsThanWithout) {
  const auto total_score = [&](const std::vector<std::string>& twists) {
    int64_t sum = 0;
    for (Seed seed = 1; seed <= 60; ++seed)
      sum += test::played_by_bot(standard_setup(definition, seed, {.twists = twists}), "novice", sim::longest_bot_run)
                 .game()
                 .tally()
                 .score;
    return sum;
  };
  EXPECT_GT(total_score(assists(rules.modes().front())), total_score({}));
}

CLEW_FOR_EACH_GAME(Judging);
CLEW_FOR_EACH_GAME(FullJudging);

TEST(Judge, AReplayOverTheBudgetIsRefused) {
  const sim::Replay run = test::played_by_bot(standard_setup(*games().front(), 1), "expert", 100).replay();
  EXPECT_EQ(test::error_of([&] { judge(run, 100); }), "it has 101 inputs, and no more than 100 are judged");
  EXPECT_EQ(judge(run, 101).difference, std::nullopt);
}

TEST(Twists, OneSetsThenAddsThenMultipliesAndAWholeNumberStaysWhole) {
  Value tuning = content::parse_toml("a = 1\n[b]\nticks = 15\nspeed = 1.5\nlist = [10, 20]");
  const Twist twist{.set = content::parse_toml("a = 7"),
                    .add = content::parse_toml("a = 1\nb.list = -5"),
                    .percent = content::parse_toml("a = 50\nb = { ticks = 150, speed = 150 }")};
  twist.apply_to(tuning);
  EXPECT_EQ(tuning, content::parse_toml("a = 4\n[b]\nticks = 23\nspeed = 2.25\nlist = [5, 15]"));
}

}  // namespace
}  // namespace clew::catalog
