// A chart of the last frames' times, which a key shows over any screen.
#pragma once

#include <deque>

#include "stage/view/frontend.hpp"

namespace clew::arcade {

class FrameTimes {
 public:
  void toggle() { shown_ = !shown_; }
  void note(float milliseconds);
  void draw(stage::Frontend& frontend);

 private:
  std::deque<float> times_;
  int64_t calls_before_ = 0;
  bool shown_ = false;
};

}  // namespace clew::arcade
