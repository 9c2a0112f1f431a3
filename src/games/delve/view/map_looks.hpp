// How the map looks.
#pragma once

#include <array>
#include <vector>

#include "games/delve/view/context.hpp"
#include "render/looks/stroke.hpp"

namespace clew::delve {

struct MapStyle {
  Colour smoke, wash, rock, floor;
  std::vector<std::string_view> clutter;
  CLEW_FIELDS(smoke, wash, rock, floor, clutter)
};

struct UnknownLook {
  Drawing wash, cross, doodle, smoke;
  Curve shift, wash_size, turn;
  std::vector<std::string_view> doodles;
  CLEW_FIELDS(wash, cross, doodle, smoke, shift, wash_size, turn, doodles)
};

struct InkLook {
  Curve half_chamber, hatch_slant, hatch_length, flagstone_reach;
  /// Most chambers' corners, and those of the rest.
  std::array<float, 2> bevels{};
  Colour hatching, flagstones;
  std::vector<render::Stroke> thread;
  CLEW_FIELDS(half_chamber, hatch_slant, hatch_length, flagstone_reach, bevels, hatching, flagstones, thread)
};

struct MapLooks {
  render::Each<Region, MapStyle> styles;
  UnknownLook unknown;
  InkLook ink;
  Drawing eyes, entrance, stairs, site, slain, monster_token, monster_head, label, hero_token, candle_glow,
      sheet_shadow, door;
  Curve blink, bump, candle_reach;
  render::Measure hop;
  float monster_size = 0, boss_size = 0;
  Colour way;
  CLEW_FIELDS(styles, unknown, ink, eyes, entrance, stairs, site, slain, monster_token, monster_head, label, hero_token,
              candle_glow, sheet_shadow, door, blink, bump, candle_reach, hop, monster_size, boss_size, way)
};

inline const render::Looks<MapLooks> map_looks{"games/delve/looks/map.toml"};

}  // namespace clew::delve
