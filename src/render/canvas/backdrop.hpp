// A picture that fills the canvas and seldom changes. Where `copies_are_free`, it is kept and not painted again.
#pragma once

#include "render/graphics.hpp"

namespace clew::render {

class Backdrop {
 public:
  /// `paint` must cover the canvas, in its present units. `changed` says that it would paint something else
  /// than in the last frame.
  void draw(Graphics& graphics, bool changed, const std::function<void()>& paint);

 private:
  /// Copies that part of the screen.
  void keep(ScreenPart part);

  Pixels size_{};
  Handle texture_;
  Handle framebuffer_;
  float brightness_ = 0;
  float units_ = 0;
  bool stale_ = true;
};

}  // namespace clew::render
