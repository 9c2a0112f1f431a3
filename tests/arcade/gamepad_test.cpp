// The desktop's own back end, driven by SDL's virtual gamepad on its offscreen display.
#include <SDL.h>
#include <gtest/gtest.h>

#include "arcade/shell/app.hpp"
#include "platform/desktop/desktop.hpp"
#include "support/home.hpp"

namespace clew::arcade {
namespace {

TEST(Gamepad, ItPlaysARunFromTheFrontScreenAndCanBeUnpluggedAndPluggedIn) {
  const test::Home folder;
  SDL_setenv("CLEW_HOME", folder.path.c_str(), 1);
  SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  const std::unique_ptr<platform::Platform> desktop = platform::open_desktop(platform::Size{320, 320});
  std::vector<Value> places;
  App app(*desktop, {.trace = [&](const Value& line) {
    if (const Value* player = line.find("player")) places.push_back(player->at("y"));
  }});

  int device = 0;
  SDL_Joystick* pad = nullptr;
  const auto plug_in = [&] {
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    pad = SDL_JoystickOpen(device);
    app.frame();
    app.frame();
  };
  const auto push = [&](SDL_GameControllerButton button) {
    for (const Uint8 down : {1, 0}) {
      SDL_JoystickSetVirtualButton(pad, button, down);
      app.frame();
      app.frame();
    }
    return std::string(app.screen_name());
  };

  plug_in();
  push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  ASSERT_EQ(push(SDL_CONTROLLER_BUTTON_A), "lobby");
  ASSERT_EQ(push(SDL_CONTROLLER_BUTTON_A), "guide");
  ASSERT_EQ(push(SDL_CONTROLLER_BUTTON_A), "play");
  EXPECT_EQ(app.arcade().ui.key_label("confirm"), "A");
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32000);
  for (const size_t enough = places.size() + 6; places.size() < enough && app.screen_name() == "play";) app.frame();
  EXPECT_LT(places.back().as_number(0, 99), places.front().as_number(0, 99));

  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(device);
  app.frame();
  ASSERT_EQ(app.screen_name(), "pause");
  plug_in();
  ASSERT_EQ(push(SDL_CONTROLLER_BUTTON_A), "play");
  ASSERT_EQ(push(SDL_CONTROLLER_BUTTON_START), "pause");
  push(SDL_CONTROLLER_BUTTON_B);
  desktop->storage().flush();
  EXPECT_EQ(desktop->storage().list("runs").size(), 1U);
}

}  // namespace
}  // namespace clew::arcade
