// How the map looks.
#pragma once

#include <array>
#include <vector>

#include "games/delve/view/context.hpp"
#include "render/looks/stroke.hpp"

namespace clew::delve {

struct MapStyle {
  Colour smoke, rock, floor;
  std::vector<std::string_view> clutter;
  CLEW_FIELDS(smoke, rock, floor, clutter)
};

struct SmokeLook {
  Curve across, down, size, turn, rise, swell;
  float stagger = 0;
  CLEW_FIELDS(across, down, size, turn, rise, swell, stagger)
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
  EachLabyrinth<MapStyle> styles;
  SmokeLook smoke;
  InkLook ink;
  Drawing eyes, entrance, stairs, site, slain, monster_token, monster_head, label, hero_token, candle, candle_glow,
      sheet_shadow, door;
  Curve blink, bump;
  render::Measure hop;
  float monster_size = 0, boss_size = 0;
  Vec2 aside{};
  Colour way;
  CLEW_FIELDS(styles, smoke, ink, eyes, entrance, stairs, site, slain, monster_token, monster_head, label, hero_token,
              candle, candle_glow, sheet_shadow, door, blink, bump, hop, monster_size, boss_size, aside, way)
};

inline const render::Looks<MapLooks> map_looks{"games/delve/looks/map.toml"};

}  // namespace clew::delve
