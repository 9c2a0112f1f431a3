// A column that may be taller than its window. It follows the focus, the wheel, a drag, and up and down.
#pragma once

#include <functional>

#include "ui/ui.hpp"

namespace clew::ui {

class Scroller {
 public:
  /// `draw` takes its rows off the top of the column that it is given.
  void draw(Ui& ui, Rect window, const std::function<void(Rect& column)>& draw);

  /// As the last draw found it.
  float content_height() const { return content_height_; }
  void rewind() { offset_ = wanted_ = 0; }

 private:
  void follow_input(Ui& ui, Rect window);

  float offset_ = 0;
  float wanted_ = 0;
  float content_height_ = 0;
};

}  // namespace clew::ui
