// The page of a story's chapters, and a night of Siege by touch.
#include "arcade/screens/chapters.hpp"

#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "stage/cutscene/cutscene.hpp"

namespace clew::arcade {
namespace {

using platform::Control;

sim::Setup with_brief_days(const std::string& mode) {
  const sim::GameDefinition& game = catalog::game_named("guard");
  sim::Setup setup = catalog::standard_setup(game, 7, {mode});
  catalog::apply_tuning(game, setup, Value::map({{"day", Value::map({{"ticks", 60}})}}));
  return setup;
}

void open_days(test::Visitor& visitor) {
  const GameEntry& entry = visitor.arcade().entry("guard");
  open_chapters(visitor.arcade(), entry, chapters_of(entry, "story").value_or(Chapters{}),
                {catalog::standard_setup(entry.definition, 7)});
  visitor.pass(1);
}

TEST(Chapters, ASceneIsWatchedAndLeft) {
  test::Visitor visitor;
  open_days(visitor);
  visitor.press({Control::right, Control::enter});
  visitor.pass(1);
  EXPECT_EQ(visitor.screen(), "cutscene");
  visitor.press({Control::escape});
  EXPECT_EQ(visitor.screen(), "chapters");
}

TEST(Chapters, ARunBeginsOnADayThatWasReachedAndOnNoOther) {
  test::Visitor visitor;
  open_days(visitor);
  visitor.press({Control::down, Control::enter});
  EXPECT_NE(visitor.screen(), "guide");

  const auto session = Session::start(visitor.arcade(), {with_brief_days("story")});
  for (int tick = 0; tick < 50; ++tick) session->step({});
  session->step(sim::Input{.request = sim::Request::quit});
  visitor.arcade().go_home();
  open_days(visitor);
  visitor.press({Control::down, Control::enter});
  visitor.pass(1);
  ASSERT_EQ(visitor.screen(), "guide");
  for (int presses = 0; presses < 2; ++presses) {
    visitor.press({Control::enter});
    visitor.pass(1);
  }
  EXPECT_EQ(visitor.traced("state").back().at("level"), Value(2));
}

TEST(Chapters, EverySceneExistsAndHasAName) {
  test::Visitor visitor;
  const GameEntry& entry = visitor.arcade().entry("guard");
  EXPECT_FALSE(chapters_of(entry, "siege"));
  const Chapters chapters = chapters_of(entry, "story").value_or(Chapters{});
  const auto scenes =
      stage::load_cutscenes(std::vector<std::string_view>(chapters.scripts.begin(), chapters.scripts.end()));
  EXPECT_EQ(chapters.chapter.size(), 8U);
  for (const Chapter& chapter : chapters.chapter) {
    for (const std::string& scene : chapter.scenes)
      EXPECT_TRUE(scenes.contains(scene) && visitor.arcade().text.find(entry.phrase("scenes." + scene))) << scene;
  }
}

TEST(ASiegesPlan, IsWorkedAndLeftByTouch) {
  test::Visitor visitor;
  const auto session = Session::start(visitor.arcade(), {with_brief_days("siege")});
  for (int tick = 0; tick < 50; ++tick) session->step({});
  open_play(visitor.arcade(), session, Opening::play);
  visitor.pass(1);
  visitor.tap({0.1F, 0.1F});
  EXPECT_EQ(session->game().report().at("jobs_left"), Value(4));
  visitor.tap({0.8F, 0.72F});
  visitor.pass(0.2F);
  EXPECT_EQ(session->game().report().at("jobs_left"), Value(3));
  visitor.tap({0.8F, 0.82F});
  visitor.pass(0.2F);
  EXPECT_EQ(session->game().offered().size(), 3U);
}

}  // namespace
}  // namespace clew::arcade
