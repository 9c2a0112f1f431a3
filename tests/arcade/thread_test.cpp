// The Thread and the day's thread, through the arcade's screens.
#include <gtest/gtest.h>

#include "arcade/trials/telling.hpp"
#include "arcade/trials/trial_screens.hpp"
#include "arcade/visitor.hpp"
#include "arcade/workshop/maze_editor.hpp"
#include "catalog/trials.hpp"
#include "catalog/twists.hpp"
#include "stage/cutscene/cutscene.hpp"
#include "stage/hud/goal_words.hpp"
#include "store/calendar.hpp"
#include "store/days_thread.hpp"

namespace clew::arcade {
namespace {

using enum platform::Control;

/// Plays its maker's inputs as the visitor's own run.
std::shared_ptr<Session> with_gold(test::Visitor& visitor, const catalog::ThreadTrial& trial) {
  const RunPlan plan = session::trial_plan(trial);
  std::shared_ptr<Session> run = Session::start(visitor.arcade(), plan);
  for (int32_t index = 0; index < plan.file->proof.size(); ++index) run->step(plan.file->proof[index]);
  return run;
}

void wait_for(test::Visitor& visitor, std::string_view screen) {
  for (int waited = 0; waited < 60 && visitor.screen() != screen; ++waited) visitor.pass(0.5F);
  ASSERT_EQ(visitor.screen(), screen);
  visitor.pass(1);
}

TEST(TheThread, ANewPlayerIsPlayingItsFirstTrialAfterTwoPresses) {
  test::Visitor visitor;
  visitor.pass(0.2F);
  visitor.press({enter});
  EXPECT_EQ(visitor.screen(), "scene");
  wait_for(visitor, "brief");
  visitor.press({enter});
  visitor.pass(0.5F);
  EXPECT_EQ(visitor.screen(), "play");
  EXPECT_FALSE(visitor.traced("state").empty());
}

TEST(TheThread, TheLastTrialOfAChapterLeadsThroughTwoScenesWhichPlayOnce) {
  test::Visitor visitor;
  const std::vector<catalog::ThreadTrial> trials = catalog::thread_trials();
  for (const size_t index : {0, 2}) with_gold(visitor, trials[index]);
  open_play(visitor.arcade(), with_gold(visitor, trials[4]), Opening::play);
  wait_for(visitor, "trial_end");
  visitor.press({enter});
  for (int scene = 0; scene < 2; ++scene) {
    wait_for(visitor, "scene");
    visitor.press({enter});
  }
  wait_for(visitor, "brief");
  visitor.press({escape});
  EXPECT_EQ(visitor.screen(), "thread");
  play_in_thread(visitor.arcade(), trials[5]);
  visitor.pass(0.2F);
  EXPECT_EQ(visitor.screen(), "brief");
}

TEST(TheThread, EachChapterHasTwoScenesRecordedAsWritten) {
  test::Visitor visitor;
  const Telling telling = Telling::load();
  const stage::Cutscenes scenes =
      stage::load_cutscenes(std::vector<std::string_view>(telling.scripts.begin(), telling.scripts.end()));
  for (int32_t chapter = 1; chapter <= catalog::chapter_count; ++chapter) {
    for (const std::string part : {"opening_", "closing_"}) {
      const stage::Cutscene& scene = scenes.at(part + std::to_string(chapter));
      for (const stage::SpokenLine& line : scene.lines)
        EXPECT_TRUE(is_recorded(line)) << line.text << ": run scripts/voices";
      for (const stage::Actor& actor : scene.actors) {
        for (const stage::PuppetPart& piece : actor.parts) EXPECT_NO_THROW(visitor.arcade().picture(piece.picture));
      }
    }
  }
}

TEST(TheThread, EveryTrialOpensInTheWorkshopAsItIs) {
  test::Visitor visitor;
  for (const catalog::ThreadTrial& trial : catalog::thread_trials()) {
    const catalog::TrialFile file = trial.read();
    const MazeEditor bench(visitor.arcade(), file);
    EXPECT_EQ(bench.trial_refusal(), "") << trial.id;
    EXPECT_EQ(catalog::read_trial(write_trial(*bench.trial())), file) << trial.id;
  }
}

TEST(TheThread, EveryPartTwistAndLookOfEveryGameHasItsWordsAndPicture) {
  test::Visitor visitor;
  Arcade& arcade = visitor.arcade();
  for (const GameEntry& entry : arcade.entries) {
    SCOPED_TRACE(entry.id);
    EXPECT_EQ(arcade.text.at(entry.phrase("hero_looks")).as_list().size(), stage::hero_looks);
    EXPECT_NE(stage::goal_words(arcade.text, entry.id, {.win = true}), "");
    for (const std::string_view mode : entry.definition.rules.modes()) {
      for (const catalog::PartKind kind : {catalog::PartKind::piece, catalog::PartKind::kit}) {
        for (const catalog::TrialPart& part : trial_parts(entry.definition, mode, kind)) {
          EXPECT_NO_THROW(arcade.text(entry.phrase(part.words))) << part.id;
          EXPECT_NO_THROW(arcade.picture(entry.icon(part.icon))) << part.id;
        }
      }
      for (const catalog::TrialPart& deed : trial_parts(entry.definition, mode, catalog::PartKind::deed)) {
        for (const char* form : {".do", ".never", ".limit"})
          EXPECT_NO_THROW(arcade.text(entry.phrase("trial.deed." + deed.id + form)));
      }
      for (const catalog::Twist& twist : catalog::twists_of(entry.definition, entry.definition.rules.latest(), mode)) {
        for (const char* part : {".name", ".about"})
          EXPECT_NO_THROW(arcade.text(entry.phrase("twists." + twist.id + part)));
      }
    }
  }
}

TEST(TodaysThread, ALegIsSuspendedAndContinuedAndOnlyItsFirstTryCounts) {
  test::Visitor visitor;
  Arcade& arcade = visitor.arcade();
  const std::string today = store::date_of(arcade.platform.utc_seconds());
  go_on_in_day(arcade, today);
  wait_for(visitor, "brief");
  visitor.press({enter});
  visitor.pass(1);
  arcade.go_home();
  wait_for(visitor, "day");
  visitor.press({enter});
  wait_for(visitor, "pause");
  visitor.press({f5});
  wait_for(visitor, "warning");
  visitor.press({f5});
  visitor.pass(2);
  visitor.press({f5});

  const std::vector<Value> results = visitor.traced("result");
  ASSERT_EQ(results.size(), 2);
  const store::Record* counted = store::leg_played(arcade.runs.records(), arcade.entries.front().id, today);
  ASSERT_NE(counted, nullptr);
  EXPECT_EQ(Value(counted->result.ticks), results[0].at("ticks"));
  EXPECT_NE(results[0].at("ticks"), results[1].at("ticks"));
}

TEST(TodaysThread, ItsResultIsSharedAsTextAndAsAPicture) {
  test::Visitor visitor;
  Arcade& arcade = visitor.arcade();
  for (const GameEntry& entry : arcade.entries) {
    RunPlan plan = session::trial_plan(store::leg_of(entry.definition, "2027-01-02"));
    plan.leg = "2027-01-02";
    const std::shared_ptr<Session> run = Session::start(arcade, plan);
    run->step({});
    run->quit();
  }
  go_on_in_day(arcade, "2027-01-02");
  wait_for(visitor, "day");
  visitor.press({enter, right, enter});
  const std::string copied = visitor.platform.paste().value();
  EXPECT_TRUE(copied.starts_with("Clew · Today's thread · 2027-01-02\n➖ Beetle Knight\n")) << copied;
  EXPECT_TRUE(copied.ends_with("\n0 of 15 points.")) << copied;
  EXPECT_TRUE(visitor.traced("exported").at(0).at("file").as_text().ends_with("thread-2027-01-02.png"));
}

}  // namespace
}  // namespace clew::arcade
