// A headline that stands over the game for a moment: a floor's name, a new day, a medal.
#pragma once

#include <string>

#include "render/looks/drawing.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

struct BannerLook {
  /// As a panel's.
  Vec2 anchor{};
  float height = 0;
  /// On each side of the title, for the shapes that stand beside it.
  float margin = 0;
  float seconds = 0;
  /// The first text is the title. They are given `title`, `note`, `colour`, `icon`, `age`, `half` (the title's width
  /// over two) and `room` (the banner's width).
  render::Drawing shapes;
  /// Whether it springs from a point, where it would otherwise rise.
  bool pops = false;
  CLEW_FIELDS(anchor, height, margin, seconds, shapes, pops)
};

struct Banner {
  std::string title;
  std::string note;
  Colour colour{1};
  render::Picture icon;
  /// In place of the look's own.
  std::optional<float> seconds;
};

/// Nothing once `age` is past its time.
void draw_banner(const Stage& stage, const BannerLook& look, const Banner& banner, float age);

}  // namespace clew::stage
