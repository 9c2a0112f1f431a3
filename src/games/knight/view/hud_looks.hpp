// How the HUD looks.
#pragma once

#include <array>

#include "stage/hud/banner.hpp"
#include "stage/hud/layout.hpp"

namespace clew::knight {

struct HudLooks {
  stage::Panel hearts, quest, clock, score, prize, compass;
  stage::BannerLook banner;
  render::Drawing heart, threat;
  std::array<Colour, 2> in_time{}, late{}, urgent{}, prize_colours{};
  CLEW_FIELDS(hearts, quest, clock, score, prize, compass, banner, heart, threat, in_time, late, urgent, prize_colours)
};

inline const render::Looks<HudLooks> hud_looks{"games/knight/looks/hud.toml"};

}  // namespace clew::knight
