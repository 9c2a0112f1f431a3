// The real renderer with no window, for tests that look at pixels.
#pragma once

#include <functional>

#include "platform/headless/headless.hpp"
#include "stage/show.hpp"
#include "stage/studio.hpp"

namespace clew::test {

struct Booth {
  explicit Booth(Pixels pixels = {640, 360}) : size(pixels), platform({pixels.x, pixels.y}) {}

  render::Image shoot(const std::function<void()>& draw) {
    studio.graphics.draw_screen(size, [&] {
      studio.ui.begin_frame(0);
      draw();
    });
    return render::Graphics::read_screen(size);
  }
  render::Image shoot(const stage::Show& show) {
    return shoot([&] { show.draw(); });
  }

  Pixels size;
  platform::Headless platform;
  stage::Studio studio;
};

}  // namespace clew::test
