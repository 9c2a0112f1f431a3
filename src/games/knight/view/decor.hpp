// How each floor is painted, lit and furnished. Its look file explains the fields.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "games/knight/rules/state.hpp"
#include "render/scene/sprites.hpp"

namespace clew::knight {

struct Decor {
  std::string_view name, lamp, hanging, monument;
  Colour sky{}, ground{}, sun{}, rim{}, fog{}, lantern{}, lamplight{};
  float bevel = 0, roughness = 0, reverb = 0;
  bool tiles_turn = false;
  std::vector<std::string_view> trims, low_props, tall_props, moat_props;
  CLEW_FIELDS(name, lamp, hanging, monument, sky, ground, sun, rim, fog, lantern, lamplight, bevel, roughness, reverb,
              tiles_turn, trims, low_props, tall_props, moat_props)
};

struct FloorLooks {
  Colour dark{}, footprint{};
  render::Sprites lamp_halo;
  std::array<Decor, last_floor> floor;
  CLEW_FIELDS(dark, footprint, lamp_halo, floor)
};

inline const render::Looks<FloorLooks> floor_looks{"games/knight/looks/floors.toml"};

}  // namespace clew::knight
