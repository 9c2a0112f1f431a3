#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "stage/input/touch_pad.hpp"

namespace clew::stage {
namespace {

using sim::Button;
using Phase = platform::Touched::Phase;

/// On a screen of 960 by 720, where a unit is a pixel.
class Hands {
 public:
  Hands(Movement movement, TouchLayout layout) : profile_{.movement = movement, .touch = std::move(layout)} {}

  /// One frame and one tick.
  sim::Input touch(const std::vector<platform::Touched>& touches, float dt = 0) {
    devices_.update(std::vector<platform::Event>(touches.begin(), touches.end()));
    controls_.read(devices_, 0, pad_.read(devices_, {960, 720}, dt));
    return controls_.take();
  }
  void come_back_from_a_menu() { pad_.release(); }

 private:
  Profile profile_;
  ui::Devices devices_;
  Controls controls_{profile_};
  TouchPad pad_{profile_};
};

TEST(Touch, TheStickStartsWhereTheThumbLandsAndTrailsAfterIt) {
  Hands hands(Movement::stick, {.steering = Steering::stick});
  EXPECT_EQ(hands.touch({{1, Phase::down, 600, 300}}), sim::Input{});
  EXPECT_EQ(hands.touch({{1, Phase::moved, 900, 300}}).stick_x, sim::full_stick);
  EXPECT_EQ(hands.touch({{1, Phase::moved, 770, 300}}).stick_x, -sim::full_stick);
  EXPECT_EQ(hands.touch({{1, Phase::up, 770, 300}}), sim::Input{});
}

TEST(Touch, AThumbSlidesRoundTheCrossWhileAnotherHoldsAButton) {
  Hands hands(Movement::steps, {.steering = Steering::cross, .buttons = {Button::action}});
  EXPECT_EQ(hands.touch({{1, Phase::down, 118, 530}, {2, Phase::down, 850, 610}}),
            sim::Input::holding({Button::up, Button::action}));
  EXPECT_EQ(hands.touch({{1, Phase::moved, 172, 552}}), sim::Input::holding({Button::up, Button::action}));
  EXPECT_EQ(hands.touch({{1, Phase::moved, 190, 600}}), sim::Input::holding({Button::right, Button::action}));
  EXPECT_EQ(hands.touch({{1, Phase::up, 190, 600}, {2, Phase::up, 850, 610}}), sim::Input{});
}

TEST(Touch, ASlowTapOnTheCrossTurnsOnceAndALongHoldTurnsOn) {
  Hands hands(Movement::steps, {.steering = Steering::cross, .buttons = {Button::action}});
  EXPECT_EQ(hands.touch({{1, Phase::down, 190, 600}}, 0.1F), sim::Input::holding({Button::right}));
  for (int tenth = 1; tenth < 5; ++tenth) EXPECT_EQ(hands.touch({}, 0.1F), sim::Input{});
  EXPECT_EQ(hands.touch({}, 0.1F), sim::Input::holding({Button::right}));
  EXPECT_EQ(hands.touch({}, 0.1F), sim::Input::holding({Button::right}));
}

TEST(Touch, ATapShorterThanAFrameCountsOnce) {
  Hands hands(Movement::stick, {.buttons = {Button::action, Button::alt, Button::use}});
  EXPECT_EQ(hands.touch({{1, Phase::down, 766, 658}, {1, Phase::up, 766, 658}}), sim::Input::holding({Button::alt}));
  EXPECT_EQ(hands.touch({}), sim::Input{});
}

TEST(Touch, LookingRoundNeverPressesAButtonAndNorDoesAFingerLeftFromAMenu) {
  Hands hands(Movement::stick, {.steering = Steering::stick, .look = true, .buttons = {Button::action}});
  hands.touch({{1, Phase::down, 650, 610}});
  const sim::Input turning = hands.touch({{1, Phase::moved, 850, 610}});
  EXPECT_GT(turning.look_x, Angle{});
  EXPECT_FALSE(turning.buttons.any());
  EXPECT_TRUE(hands.touch({{2, Phase::down, 850, 610}}).buttons.has(Button::action));
  hands.come_back_from_a_menu();
  EXPECT_FALSE(hands.touch({}).buttons.any());
}

TEST(Touch, ADragThatStartsJustOutsideAButtonLooksRoundAndPressesNothing) {
  Hands hands(Movement::stick, {.steering = Steering::stick, .look = true, .buttons = {Button::action}});
  EXPECT_FALSE(hands.touch({{1, Phase::down, 765, 608}}).buttons.any());
  EXPECT_LT(hands.touch({{1, Phase::moved, 700, 608}}).look_x, Angle{});
}

TEST(Touch, EachGameHasControlsOrTakesTapsItselfAndPromptsNameThem) {
  test::Visitor visitor;
  for (const arcade::GameEntry& entry : visitor.arcade().entries) {
    const Profile& profile = entry.profile;
    EXPECT_EQ(profile.touch.steering == Steering::none, profile.movement == Movement::choices) << entry.id;
    EXPECT_EQ(profile.touch.look, profile.mouse_look) << entry.id;
    visitor.platform.send(platform::Touched{0, Phase::up, 0, 0});
    visitor.play(entry.id);
    for (size_t index = 0; index < profile.touch.buttons.size(); ++index) {
      const std::string name(name_of(profile.touch.buttons[index]));
      EXPECT_NO_THROW(visitor.arcade().picture(entry.icon("button_" + name))) << entry.id;
      EXPECT_EQ(visitor.arcade().ui.key_label(name), TouchPad::letter_of(index));
    }
  }
}

}  // namespace
}  // namespace clew::stage
