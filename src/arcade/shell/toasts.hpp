// Short messages that slide in at the top of any screen, one after another.
#pragma once

#include <deque>
#include <string>

#include "stage/view/frontend.hpp"

namespace clew::arcade {

struct Toast {
  /// Rich text.
  std::string text;
  /// A picture's name, or empty.
  std::string icon;
  bool is_problem = false;
  float seconds = 4;
  /// It stands at the very top, clear of a menu's heading, and not below a game's own figures.
  bool over_menu = false;
  bool is_achievement = false;
};

class Toasts {
 public:
  void add(Toast toast);
  /// For this frame, word of an achievement is not shown, and its time stands still.
  void hold_achievements() { held_ = true; }
  void drop_achievements();
  bool empty() const { return waiting_.empty(); }
  void draw(stage::Frontend& frontend);

 private:
  std::deque<Toast> waiting_;
  float age_ = 0;
  bool held_ = false;
};

}  // namespace clew::arcade
