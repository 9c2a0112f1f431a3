// The gauges, the sundial, the score and the minimap, and the banner that opens a day.
#pragma once

#include <array>

#include "games/guard/view/minimap.hpp"

namespace clew::guard {

/// In the canvas's own units. It grows with the maze, where the screen has room.
Rect minimap_frame(const ui::Ui& ui, const Labyrinth& maze);

class Hud {
 public:
  Hud(stage::Stage& stage, const Sight& sight);

  void animate(const Sight& sight, float dt);
  void draw(const Sight& sight);
  /// The part of the screen that it left uncovered when it was last drawn.
  Rect clear() const { return clear_; }

 private:
  void draw_refusal(Rect row, const Sight& sight) const;
  void draw_need(Rect row, const Sight& sight, Need need) const;
  void draw_deeds(Rect row, const Sight& sight) const;
  void draw_gauges(Rect& column, const Sight& sight) const;
  void draw_sundial(Rect box, const Sight& sight) const;
  void draw_banner(Rect screen, const Sight& sight) const;

  stage::Stage& stage_;
  Minimap minimap_;
  float time_ = 0;
  float type_ = 1;
  Rect clear_;
  float score_;
  /// Each Need as shown, in portions: it runs up to the real figure.
  std::array<float, 4> portions_{};
};

}  // namespace clew::guard
