// A game's own menu: its suspended runs, and its assists.
#include <gtest/gtest.h>

#include "arcade/visitor.hpp"

namespace clew::arcade {
namespace {

using enum platform::Control;

void go_to_lobby(test::Visitor& visitor, std::string_view game) {
  visitor.arcade().go_home();
  open_lobby(visitor.arcade(), visitor.arcade().entry(game));
  visitor.pass(0.3F);
}

void choose_in_menu(test::Visitor& visitor, std::string_view id) {
  visitor.arcade().ui.focus(id);
  visitor.press({enter});
  visitor.pass(0.5F);
}

TEST(Lobby, ASuspendedRunIsDiscardedAfterAWarningAndTheOtherStays) {
  test::Visitor visitor;
  const std::string kept = visitor.play("deep", 1)->id();
  const std::string discarded = visitor.play("deep", 2)->id();
  go_to_lobby(visitor, "deep");
  choose_in_menu(visitor, "discard " + discarded);
  EXPECT_EQ(visitor.screen(), "warning");
  visitor.press({enter});
  EXPECT_EQ(store::suspended_runs(visitor.arcade().files).size(), 2U);
  choose_in_menu(visitor, "discard " + discarded);
  visitor.press({down, enter});
  const std::vector<store::Record> left = store::suspended_runs(visitor.arcade().files);
  ASSERT_EQ(left.size(), 1U);
  EXPECT_EQ(left[0].id, kept);
}

TEST(Lobby, TheModeThatWasLastChosenIsChosenAgain) {
  platform::MemoryStorage storage;
  {
    test::Visitor visitor(&storage);
    go_to_lobby(visitor, "knight");
    visitor.press({down, right});
  }
  test::Visitor visitor(&storage);
  std::string mode;
  visitor.arcade().hooks.record = [&](const sim::Replay& replay) { mode = replay.setup.mode; };
  go_to_lobby(visitor, "knight");
  visitor.press({enter, enter});
  go_to_lobby(visitor, "knight");
  visitor.arcade().hooks.record = {};
  EXPECT_EQ(mode, "descent");
}

TEST(Lobby, AssistsStayOnForEveryRunButTheDaily) {
  test::Visitor visitor;
  const auto twists_of_run = [&](std::string_view button) {
    std::vector<std::string> twists{"no run"};
    visitor.arcade().hooks.record = [&](const sim::Replay& replay) { twists = replay.setup.twists; };
    choose_in_menu(visitor, button);
    visitor.press({enter});
    go_to_lobby(visitor, "chests");
    visitor.arcade().hooks.record = {};
    return twists;
  };
  go_to_lobby(visitor, "chests");
  choose_in_menu(visitor, "assists");
  visitor.press({enter, down, down, enter, escape});
  const std::vector<std::string> chosen{"thread", "small_steps"};
  EXPECT_EQ(twists_of_run("Play"), chosen);
  EXPECT_EQ(twists_of_run("Daily run"), std::vector<std::string>());
  EXPECT_EQ(twists_of_run("New run"), chosen);
}

TEST(Lobby, ARunThatAnotherWindowHasStoredIsOnTheScoreboard) {
  test::Visitor visitor;
  go_to_lobby(visitor, "deep");
  {
    store::Files files(visitor.platform.storage());
    sim::Run run(catalog::game_named("deep").rules, catalog::standard_setup(catalog::game_named("deep"), 1));
    run.step({});
    run.quit();
    store::Runs(files).put("deep/other", run.replay());
    visitor.platform.storage().flush();
  }
  choose_in_menu(visitor, "Scoreboard");
  choose_in_menu(visitor, "deep/other");
  EXPECT_EQ(visitor.screen(), "row");
}

}  // namespace
}  // namespace clew::arcade
