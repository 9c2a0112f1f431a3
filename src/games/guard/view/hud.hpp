// The gauges, the sundial, the score and the minimap, and the banner that opens a day.
#pragma once

#include <array>

#include "games/guard/view/minimap.hpp"
#include "stage/hud/layout.hpp"

namespace clew::guard {

/// Where the minimap was last drawn.
Rect minimap_frame(const stage::HudLayout& hud);

class Hud {
 public:
  Hud(stage::Stage& stage, const Sight& sight);

  void animate(const Sight& sight, float dt);
  void draw(const Sight& sight);
  void draw_banner(const Sight& sight) const;

 private:
  std::string in_seconds(Ticks left) const;
  void draw_gifts(const siege::Siege& siege) const;
  void arrange(const Sight& sight) const;
  void draw_refusal(Rect row, const Sight& sight) const;
  void draw_need(Rect row, const Sight& sight, Need need) const;
  void draw_deeds(Rect row, const Sight& sight) const;
  void draw_deed(Rect slot, std::string_view name, float full) const;
  void draw_phaedras_deeds(Rect row, const Sight& sight) const;
  void draw_card(const Sight& sight, bool hers) const;
  void draw_sundial(const Sight& sight) const;

  stage::Stage& stage_;
  Minimap minimap_;
  float time_ = 0;
  float score_;
  /// Each Need as shown, in portions: it runs up to the real figure.
  std::array<float, names_of<Need>.size()> portions_{};
};

}  // namespace clew::guard
