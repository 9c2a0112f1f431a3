// Enlarges what is shown in a window, and moves it about: by the wheel, keys, triggers or two fingers.
#pragma once

#include "ui/ui.hpp"

namespace clew::arcade {

class Viewport {
 public:
  /// Keys zoom on `anchor`. Returns where the whole of what fitted `window` now lies, at up to `most` times its size.
  Rect steer(ui::Ui& ui, Rect window, Vec2 anchor, float most);
  /// Moves no further than brings `place` well inside the window.
  void follow(Rect window, Vec2 place);
  /// From when a second finger comes down until the last one is lifted.
  bool is_pinched() const { return pinched_; }

 private:
  void zoom(float by, Vec2 from_centre, float most);
  void pinch(ui::Ui& ui, Rect window, float most);

  float power_ = 1;
  /// Of the picture's centre from the window's.
  Vec2 shift_{};
  bool pinched_ = false;
};

}  // namespace clew::arcade
