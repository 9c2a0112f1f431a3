// The desktop's own back end and window, driven by SDL's virtual gamepads on its offscreen display.
#include <SDL.h>
#include <gtest/gtest.h>

#include "arcade/screens/screens.hpp"
#include "arcade/shell/app.hpp"
#include "platform/desktop/desktop.hpp"
#include "support/home.hpp"
#include "support/modes_for_two.hpp"

namespace clew::arcade {
namespace {

struct Machine {
  Machine() {
    SDL_setenv("CLEW_HOME", folder.path.c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    desktop = platform::open_desktop(platform::Size{320, 320});
  }

  test::Home folder;
  std::unique_ptr<platform::Platform> desktop;
};

class VirtualPad {
 public:
  explicit VirtualPad(App& app)
      : app_(&app),
        pad_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                        SDL_CONTROLLER_BUTTON_MAX, 0))) {
    settle();
  }

  void hold(SDL_GameControllerButton button, bool down) const {
    SDL_JoystickSetVirtualButton(pad_, button, down ? 1 : 0);
    settle();
  }

  /// Not so soon after the last that it would count as a double press. Gives the screen that it leads to.
  std::string push(SDL_GameControllerButton button) const {
    while (app_->arcade().frontend.devices.is_guarded()) app_->frame();
    for (const bool down : {true, false}) hold(button, down);
    return std::string(app_->screen_name());
  }

  void tilt(SDL_GameControllerAxis axis, Sint16 value) const { SDL_JoystickSetVirtualAxis(pad_, axis, value); }

  void unplug() const {
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad_);
    SDL_JoystickClose(pad_);
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
      if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
    }
    app_->frame();
  }

 private:
  void settle() const {
    app_->frame();
    app_->frame();
  }

  App* app_;
  SDL_Joystick* pad_;
};

TEST(Gamepad, ItPlaysARunFromTheFrontScreenAndCanBeUnpluggedAndPluggedIn) {
  const Machine machine;
  std::vector<Value> places;
  App app(*machine.desktop, {.trace = [&](const Value& line) {
    if (const Value* player = line.find("player")) places.push_back(player->at("y"));
  }});

  VirtualPad pad(app);
  pad.push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  ASSERT_EQ(pad.push(SDL_CONTROLLER_BUTTON_A), "lobby");
  ASSERT_EQ(pad.push(SDL_CONTROLLER_BUTTON_A), "guide");
  ASSERT_EQ(pad.push(SDL_CONTROLLER_BUTTON_A), "play");
  EXPECT_EQ(app.arcade().ui.key_label("confirm"), "A");
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -32000);
  for (const size_t enough = places.size() + 6; places.size() < enough && app.screen_name() == "play";) app.frame();
  EXPECT_LT(places.back().as_number(0, 99), places.front().as_number(0, 99));

  pad.unplug();
  ASSERT_EQ(app.screen_name(), "pause");
  pad = VirtualPad(app);
  ASSERT_EQ(pad.push(SDL_CONTROLLER_BUTTON_A), "play");
  ASSERT_EQ(pad.push(SDL_CONTROLLER_BUTTON_START), "pause");
  pad.push(SDL_CONTROLLER_BUTTON_B);
  machine.desktop->storage().flush();
  EXPECT_EQ(machine.desktop->storage().list("runs").size(), 1U);
}

class FullTwoGamepads : public test::OfEachModeForTwo {};

TEST_P(FullTwoGamepads, EachHasItsOwnSeatAndGetsItBackAfterDroppingOut) {
  const Machine machine;
  App app(*machine.desktop);
  sim::BySeat<VirtualPad> pads{VirtualPad(app), VirtualPad(app)};
  const std::shared_ptr<Session> session = Session::start(app.arcade(), {GetParam().setup(7)});
  open_play(app.arcade(), session, Opening::guide);
  app.frame();
  ASSERT_EQ(pads[0].push(SDL_CONTROLLER_BUTTON_A), "joining");
  // The pad that was plugged in last joins first.
  std::swap(pads[0], pads[1]);
  for (VirtualPad& pad : pads) ASSERT_EQ(pad.push(SDL_CONTROLLER_BUTTON_A), "joining");
  ASSERT_EQ(pads[1].push(SDL_CONTROLLER_BUTTON_A), "play");
  for (int skips = 0; session->game().tick() == 0 && skips < 20; ++skips) pads[0].push(SDL_CONTROLLER_BUTTON_A);

  const auto expect_own_seats = [&] {
    if (app.arcade().entry(*session).profile.movement == stage::Movement::choices) {
      const Value start = session->game().report();
      for (const sim::Seat seat : {1, 0}) {
        for (const auto way : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                               SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}) {
          if (session->game().report() == start) pads[seat].push(way);
        }
        EXPECT_EQ(session->game().report() != start, seat == 0);
      }
      return;
    }
    pads[0].hold(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    pads[1].hold(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    for (const Ticks end = session->game().tick() + 10; session->game().tick() < end && app.screen_name() == "play";)
      app.frame();
    EXPECT_EQ(session->inputs()[session->inputs().size() - 1],
              sim::Inputs(sim::Input::holding({sim::Button::up}), sim::Input::holding({sim::Button::down})));
    pads[0].hold(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    pads[1].hold(SDL_CONTROLLER_BUTTON_DPAD_DOWN, false);
  };
  expect_own_seats();

  pads[0].unplug();
  ASSERT_EQ(app.screen_name(), "pause");
  pads[0] = VirtualPad(app);
  ASSERT_EQ(pads[0].push(SDL_CONTROLLER_BUTTON_A), "play");
  expect_own_seats();

  ASSERT_EQ(pads[1].push(SDL_CONTROLLER_BUTTON_START), "pause");
  session->quit();
  for (int skips = 0; app.screen_name() != "match_end" && skips < 20; ++skips) pads[1].push(SDL_CONTROLLER_BUTTON_A);
  ASSERT_EQ(app.screen_name(), "match_end");
  EXPECT_EQ(pads[1].push(SDL_CONTROLLER_BUTTON_A), "play");
}

CLEW_FOR_EACH_MODE_FOR_TWO(FullTwoGamepads, true);

}  // namespace
}  // namespace clew::arcade
