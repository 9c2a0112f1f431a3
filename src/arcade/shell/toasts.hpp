// Short messages that come one after another: where the HUD has room in play, and in a strip above a menu.
#pragma once

#include <deque>
#include <optional>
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
  bool is_achievement = false;
};

class Toasts {
 public:
  void add(Toast toast);
  /// For this frame, word of an achievement is not shown, and its time stands still.
  void hold_achievements() { held_ = true; }
  void drop_achievements();
  bool empty() const { return waiting_.empty(); }
  /// Before a menu is drawn: confines the canvas to what the notice leaves, and scales it so that the menu still fits.
  void make_room(stage::Frontend& frontend);
  void draw(stage::Frontend& frontend);

 private:
  /// The one to show in this frame, if any.
  const Toast* current();
  float presence() const;

  /// For this frame, over a menu.
  std::optional<stage::HudPlace> strip_;
  std::deque<Toast> waiting_;
  float age_ = 0;
  bool held_ = false;
};

}  // namespace clew::arcade
