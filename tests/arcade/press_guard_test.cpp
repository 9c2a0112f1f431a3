// A press that was meant for one screen does not land on the next.
#include "ui/press_guard.hpp"

#include <gtest/gtest.h>

#include "arcade/visitor.hpp"

namespace clew::arcade {
namespace {

using test::Visitor;
using ui::Change;
using enum platform::Control;

constexpr Vec2 resume_button{0.5F, 0.355F};
constexpr Vec2 pause_button{0.97F, 0.05F};

/// Whether each of `presses` counts, a fifth of a second apart, where the first changes the screen.
std::vector<bool> counted_after(Change change, const std::vector<ui::Press>& presses) {
  ui::PressGuard guard;
  std::vector<bool> counted;
  guard.admits(presses.front());
  guard.begin(change, 10);
  for (const ui::Press& press : std::span(presses).subspan(1)) {
    guard.pass(0.2F);
    counted.push_back(guard.admits(press));
  }
  return counted;
}

TEST(PressGuard, BetweenMenusKeysAllCountAndOnlyAClickInTheSamePlaceDoesNot) {
  EXPECT_EQ(counted_after(Change::menu, {{enter}, {enter}, {enter}}), (std::vector{true, true}));
  EXPECT_EQ(counted_after(Change::menu, {{mouse_left}, {mouse_left, {3, 3}}}), std::vector{false});
  EXPECT_EQ(counted_after(Change::menu, {{mouse_left}, {mouse_left, {30, 3}}}), std::vector{true});
}

TEST(PressGuard, AfterAChoiceADoublePressCountsOnceButDrummingGetsThrough) {
  for (const platform::Control control : {enter, pad_a, mouse_left})
    EXPECT_EQ(counted_after(Change::choice, std::vector(4, ui::Press{control})), (std::vector{false, false, true}));
  EXPECT_EQ(counted_after(Change::choice, {{enter}, {down}, {enter}}), (std::vector{true, true}));
}

TEST(PressGuard, AResultWaitsForAGapInTheDrummingAndNotForOtherKeys) {
  EXPECT_EQ(counted_after(Change::result, std::vector(21, ui::Press{space})), std::vector(20, false));
  EXPECT_EQ(counted_after(Change::result, {{space}, {enter}, {space}}), (std::vector{true, false}));
}

TEST(PressGuard, NothingCountsBeforeASurpriseCouldHaveBeenSeen) {
  EXPECT_EQ(counted_after(Change::surprise, {{up}, {enter}, {enter}, {up}}), (std::vector{false, true, false}));
}

TEST(StrayPresses, DrummingAsARunEndsLeavesItsResultUpUntilThereIsAGap) {
  for (const platform::Control control : {enter, space, pad_a, escape}) {
    Visitor visitor;
    const auto session = visitor.play("deep");
    visitor.platform.tap(control);
    session->quit();
    for (int presses = 0; presses < 8; ++presses) visitor.press({control});
    ASSERT_EQ(visitor.screen(), "end") << name_of(control);
    visitor.pass(0.6F);
    visitor.press({control});
    EXPECT_EQ(visitor.screen(), control == escape ? "front" : "play");
  }
}

TEST(StrayPresses, TappingAllOverAsARunEndsChoosesNothing) {
  Visitor visitor;
  const auto session = visitor.play("deep");
  visitor.tap({0.5F, 0.5F});
  session->quit();
  for (int taps = 0; taps < 12; ++taps) visitor.tap({0.15F, 0.65F + 0.025F * taps});
  EXPECT_EQ(visitor.traced("screen").back().at("screen"), Value("end"));
  EXPECT_EQ(visitor.traced("screen").size(), 3U);
}

TEST(StrayPresses, ADoubleTapOnResumeWalksNowhere) {
  Visitor visitor;
  visitor.play("delve", 3);
  const auto steps = [&] {
    return std::ranges::count(visitor.traced("event"), Value("step"), [](const Value& it) { return it.at("event"); });
  };
  visitor.press({escape});
  visitor.tap(resume_button);
  ASSERT_EQ(visitor.screen(), "play");
  // The chambers east and south of the entrance, to one of which a door leads.
  const std::array<Vec2, 2> chambers{{{0.49F, 0.12F}, {0.418F, 0.246F}}};
  for (const Vec2 chamber : chambers) {
    visitor.pass(0.5F);
    visitor.press({escape});
    visitor.tap(resume_button);
    visitor.tap(chamber);
  }
  visitor.pass(0.5F);
  EXPECT_EQ(steps(), 0);
  for (const Vec2 chamber : chambers) visitor.tap(chamber);
  visitor.pass(0.5F);
  EXPECT_GT(steps(), 0);
}

TEST(StrayPresses, NeitherADoublePressOnStartNorATapOnPauseSkipsAnIntro) {
  Visitor visitor;
  const auto session = Session::start(
      visitor.arcade(), session::fresh_plan(visitor.arcade().platform, visitor.arcade().entry("guard").definition));
  open_play(visitor.arcade(), session, Opening::guide);
  visitor.pass(0.2F);
  visitor.press({enter, enter});
  visitor.pass(0.5F);
  visitor.tap(pause_button);
  ASSERT_EQ(visitor.screen(), "pause");
  visitor.press({escape});
  visitor.pass(0.5F);
  EXPECT_EQ(session->game().tick(), 0);
  visitor.tap({0.5F, 0.5F});
  visitor.pass(0.2F);
  EXPECT_GT(session->game().tick(), 0);
}

TEST(StrayPresses, ADoubleClickOnAKeysRowBindsNothing) {
  Visitor visitor;
  open_keys(visitor.arcade(), "deep");
  visitor.pass(0.2F);
  visitor.click({0.5F, 0.26F});
  visitor.click({0.5F, 0.26F});
  EXPECT_EQ(visitor.screen(), "listening");
}

TEST(StrayPresses, AMenuTakesATapWhileAnotherFingerRestsOnTheScreen) {
  Visitor visitor;
  visitor.play("deep");
  visitor.touch(platform::Touched::Phase::down, {0.1F, 0.8F}, 1);
  visitor.tap(pause_button, 2);
  ASSERT_EQ(visitor.screen(), "pause");
  visitor.tap(resume_button, 3);
  EXPECT_EQ(visitor.screen(), "play");
}

}  // namespace
}  // namespace clew::arcade
