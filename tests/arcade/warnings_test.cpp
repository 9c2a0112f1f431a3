// No single press throws a run away, whatever the keys are bound to.
#include <gtest/gtest.h>

#include "arcade/shell/stored_keys.hpp"
#include "arcade/visitor.hpp"

namespace clew::arcade {
namespace {

using stage::Action;
using test::Visitor;
using enum platform::Control;

void bind_key(Visitor& visitor, std::string_view game, Action action, platform::Control control) {
  GameEntry& entry = visitor.arcade().entry(game);
  stage::Bindings bindings = entry.profile.bindings;
  bindings[index_of(action)] = {control};
  rebind(visitor.arcade().preferences, entry.id, entry.profile.bindings, bindings);
}

TEST(Warnings, RestartingOrEndingARunAsksFirstAndADoublePressKeepsIt) {
  const std::initializer_list<platform::Control> by_key{f5, f5};
  const std::initializer_list<platform::Control> restart{escape, down, down, down, enter, enter};
  const std::initializer_list<platform::Control> end_it{escape, down, down, down, down, down, enter, enter};
  for (const auto& keys : {by_key, restart, end_it}) {
    Visitor visitor;
    const auto session = visitor.play("deep");
    visitor.press(keys);
    EXPECT_EQ(visitor.screen(), "warning");
    EXPECT_FALSE(session->game().over());
    visitor.press({down, enter});
    EXPECT_TRUE(session->game().over());
  }
}

TEST(Warnings, EnterKeepsTheRunAndTheRestartKeyPressedAgainEndsIt) {
  Visitor visitor;
  const auto session = visitor.play("deep");
  visitor.press({f5, enter});
  EXPECT_EQ(visitor.screen(), "play");
  visitor.press({f5});
  visitor.pass(0.3F);
  EXPECT_FALSE(session->game().over());
  visitor.press({f5});
  EXPECT_TRUE(session->game().over());
  EXPECT_EQ(visitor.screen(), "play");
}

TEST(Warnings, CancelEndsAPausedKnightButNotByBackingOutOfTheSettings) {
  for (const platform::Control cancel : {backspace, pad_b}) {
    Visitor visitor;
    const auto session = visitor.play("knight");
    visitor.press({escape, down, down, enter});
    ASSERT_EQ(visitor.screen(), "settings");
    for (int presses = 0; presses < 4; ++presses) {
      visitor.press({cancel});
      visitor.pass(0.3F);
    }
    EXPECT_FALSE(session->game().over());
    visitor.press({escape, escape, p, cancel});
    EXPECT_TRUE(session->game().over());
  }
}

TEST(Warnings, EndingARunDuringItsIntroGoesToTheEndScreen) {
  Visitor visitor;
  visitor.play("guard");
  visitor.press({escape, down, down, down, down, down, enter});
  EXPECT_EQ(visitor.screen(), "end");
}

TEST(Keys, ResumeResumesThoughEnterIsBoundToRestartOrPause) {
  for (const Action action : {Action::restart, Action::pause}) {
    Visitor visitor;
    bind_key(visitor, "deep", action, enter);
    const auto session = visitor.play("deep");
    visitor.press({escape, enter});
    EXPECT_EQ(visitor.screen(), "play");
    EXPECT_FALSE(session->game().over());
  }
}

TEST(Keys, TakingRestartsKeyIsAnnouncedAndGivesItNoOther) {
  Visitor visitor;
  open_keys(visitor.arcade(), "knight");
  visitor.pass(0.2F);
  visitor.press({down, down, down, down, down, enter, f5});
  const stage::Bindings& bindings = visitor.arcade().entry("knight").profile.bindings;
  EXPECT_EQ(bindings[index_of(Action::action)].front(), f5);
  EXPECT_TRUE(bindings[index_of(Action::restart)].empty());
  EXPECT_EQ(visitor.traced("notice").at(0).at("text"), Value("F5 was taken from *Restart*, which now has none."));
}

TEST(Keys, TheFullScreenKeyNeverHasTwoJobs) {
  Visitor visitor;
  const GameEntry& entry = visitor.arcade().entry("deep");
  open_keys(visitor.arcade(), entry.id);
  visitor.pass(0.2F);
  visitor.press({down, enter, f11});
  EXPECT_EQ(entry.profile.bindings, entry.default_bindings);

  bind_key(visitor, entry.id, Action::up, f11);
  const bool full = visitor.arcade().settings().full_screen;
  visitor.play(entry.id);
  visitor.pass(0.5F);
  visitor.press({f11});
  EXPECT_EQ(visitor.arcade().settings().full_screen, full);
}

}  // namespace
}  // namespace clew::arcade
