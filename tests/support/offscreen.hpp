// The real renderer with no window, for tests that look at pixels.
#pragma once

#include <functional>

#include "platform/headless/headless.hpp"
#include "stage/view/frontend.hpp"
#include "stage/view/view_runner.hpp"

namespace clew::test {

struct Offscreen {
  explicit Offscreen(Pixels pixels = {640, 360}) : size(pixels), platform({pixels.x, pixels.y}) {}

  render::Image shoot(const std::function<void()>& draw) {
    frontend.graphics.draw_screen(size, [&] {
      frontend.ui.begin_frame(0);
      draw();
    });
    return render::Graphics::read_screen(size);
  }
  render::Image shoot(const stage::ViewRunner& runner) {
    return shoot([&] { runner.draw(); });
  }

  Pixels size;
  platform::Headless platform;
  stage::Frontend frontend;
};

}  // namespace clew::test
