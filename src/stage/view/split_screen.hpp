// Shares the canvas between one or two pictures, under a strip: side by side, or one over the other if it is upright.
#pragma once

#include <functional>

#include "stage/view/view.hpp"

namespace clew::stage {

/// Marks what is a player's own, wherever both are shown.
Colour seat_colour(sim::Seat seat);

class SplitScreen {
 public:
  SplitScreen(const Stage& stage, int parts, float strip_height);

  Rect strip() const { return strip_; }
  Rect part(int index) const;
  /// `draw` has the part as its canvas, with as many units as a screen of that shape would have.
  void draw_part(int index, const std::function<void()>& draw);
  /// Draws the line between the parts, and leaves the HUD's layout knowing all their places.
  void finish();

 private:
  const Stage& stage_;
  int parts_;
  Rect strip_;
  Rect rest_;
  /// In pixels.
  std::vector<Rect> taken_;
};

}  // namespace clew::stage
