// A column that may be taller than its window. It follows the focus, the wheel, a drag, and up and down.
#pragma once

#include <algorithm>
#include <functional>

#include "ui/ui.hpp"

namespace clew::ui {

class Scroller {
 public:
  /// It takes its rows off the top of the column that it is given.
  using Rows = std::function<void(Rect& column)>;

  /// Scrolls and draws in one call, for rows that are asked as they are drawn.
  void draw(Ui& ui, Rect window, const Rows& draw);

  /// The same in two steps, for a view that takes its input before it draws.
  void take_input(Ui& ui, Rect window, const Rows& ask);
  void show(Ui& ui, Rect window, const Rows& draw);

  /// As the last draw found it.
  float content_height() const { return content_height_; }
  void rewind() { offset_ = wanted_ = 0; }

 private:
  float furthest(Rect window) const { return std::max(content_height_ - window.h, 0.F); }
  void follow_input(Ui& ui, Rect window);
  void scroll(Ui& ui, Rect window);
  void lay_out(Ui& ui, Rect window, const Rows& rows);

  float offset_ = 0;
  float wanted_ = 0;
  float content_height_ = 0;
};

}  // namespace clew::ui
