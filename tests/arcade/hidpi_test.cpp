// Displays with more pixels than points.
#include <gtest/gtest.h>

#include "arcade/visitor.hpp"
#include "platform/desktop/sdl_events.hpp"

namespace clew::arcade {
namespace {

/// The largest change of brightness from one pixel to the next. Stretching a picture to twice its size halves it.
int sharpest_edge(const render::Image& image) {
  int sharpest = 0;
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 1; x < image.size.x; ++x)
      sharpest = std::max(sharpest, std::abs(image.at(x, y).g - image.at(x - 1, y).g));
  }
  return sharpest;
}

TEST(HiDpi, TextIsDrawnAtTheDisplaysOwnPixelsEvenAtLowQuality) {
  const Pixels size(2560, 1440);
  platform::Headless platform({size.x, size.y});
  App app(platform);
  Settings settings;
  settings.quality = render::Quality::low;
  app.arcade().change_settings(settings);
  open_workshop(app.arcade());
  for (int frame = 0; frame < 4; ++frame) {
    platform.pass(0.1);
    app.frame();
  }
  // The tools, which are all text and buttons.
  EXPECT_GT(sharpest_edge(render::Graphics::read_screen(size).cropped({1700, 200}, {700, 1000})), 150);
}

TEST(HiDpi, AClickLandsOnWhatIsUnderThePointer) {
  for (const int density : {1, 2}) {
    const platform::WindowSize window{{320, 180}, {320 * density, 180 * density}};
    platform::Headless platform({window.pixels.x, window.pixels.y});
    App app(platform);
    app.frame();
    // The second link from the right, on the front screen.
    std::vector<platform::Event> events;
    platform::PadSlots pads;
    translate({.motion = {.type = SDL_MOUSEMOTION, .x = 252, .y = 13, .xrel = 1}}, window, pads, events);
    translate({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = 1}}, window, pads, events);
    translate({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}}, window, pads, events);
    for (const platform::Event& event : events) {
      platform.send(event);
      platform.pass(0.1);
      app.frame();
    }
    EXPECT_EQ(app.screen_name(), "credits") << density;
  }
}

}  // namespace
}  // namespace clew::arcade
