#include "store/thread_progress.hpp"

#include <gtest/gtest.h>

#include "catalog/game_list.hpp"
#include "catalog/trials.hpp"
#include "store/calendar.hpp"
#include "store/days_thread.hpp"

namespace clew::store {
namespace {

using sim::Medal;

class AlongTheThread : public testing::Test {
 protected:
  void earn(const catalog::ThreadTrial& trial, Medal medal) {
    Record& record = records[std::to_string(records.size())];
    record.notes.trial = trial.id;
    record.result.tally.details = Value::map({{"medal", name_of(medal)}, {"ruling", "met"}});
  }
  ThreadProgress now() const { return ThreadProgress(records); }

  const std::vector<catalog::ThreadTrial> trials = catalog::thread_trials();
  Records records;
};

TEST_F(AlongTheThread, BronzeInMostOfAChapterOpensTheNext) {
  earn(trials[0], Medal::gold);
  earn(trials[2], Medal::bronze);
  earn(trials[2], Medal::bronze);
  earn(trials[3], Medal::none);
  EXPECT_EQ(now().short_of_passing(1), 1);
  EXPECT_FALSE(now().is_open(2));
  earn(trials[4], Medal::bronze);
  EXPECT_TRUE(now().is_open(2));
  EXPECT_EQ(now().short_of_passing(2), 6);
  EXPECT_FALSE(now().is_open(3));
}

TEST_F(AlongTheThread, ItCanBeFinishedWithNoMedalInAnyOneGame) {
  for (const sim::GameDefinition* hated : catalog::games()) {
    records.clear();
    for (const catalog::ThreadTrial& trial : trials) {
      if (trial.game != hated->rules.id && now().is_open(trial.chapter)) earn(trial, Medal::bronze);
    }
    EXPECT_EQ(now().short_of_passing(catalog::chapter_count), 0) << hated->rules.id;
  }
}

TEST_F(AlongTheThread, TheNextTrialIsTheFirstOpenOneWithNoMedalAndTheBestMedalStays) {
  earn(trials[0], Medal::silver);
  earn(trials[0], Medal::none);
  const ThreadProgress progress = now();
  EXPECT_EQ(progress.medal(trials[0].id), Medal::silver);
  EXPECT_EQ(progress.next()->id, trials[1].id);
  EXPECT_EQ(progress.next(trials[1].id)->id, trials[2].id);
  EXPECT_EQ(progress.next(trials[4].id), nullptr);
}

TEST_F(AlongTheThread, LooksAreEarnedInOrderByTheirOwnGamesMedals) {
  std::vector<catalog::ThreadTrial> own = trials;
  std::erase_if(own, [&](const catalog::ThreadTrial& it) { return it.game != trials[0].game; });
  std::vector<int32_t> earned;
  for (const catalog::ThreadTrial& trial : own) {
    earn(trial, Medal::gold);
    earned.push_back(now().looks_earned(trial.game));
  }
  EXPECT_EQ(earned, (std::vector<int32_t>{0, 0, 1, 1, 2, 2, 3, 3}));
  EXPECT_EQ(now().looks_earned(trials[1].game), 0);
}

TEST(TheDaysThread, EachLegIsFixedByItsDateAndMeetsEveryTwistInAMonth) {
  for (const sim::GameDefinition* game : catalog::games()) {
    SCOPED_TRACE(game->rules.id);
    std::set<Seed> seeds;
    std::set<std::string> twists;
    for (int64_t day = 0; day < 30; ++day) {
      const catalog::TrialFile leg = leg_of(*game, date_of(day * seconds_per_day));
      if (twists.insert(leg.twists.back()).second) {
        EXPECT_EQ(catalog::setup_of(leg), catalog::setup_of(leg_of(*game, date_of(day * seconds_per_day))));
      }
      seeds.insert(leg.seed);
    }
    EXPECT_EQ(seeds.size(), 30);
    EXPECT_GE(twists.size(), 3);
  }
}

}  // namespace
}  // namespace clew::store
