// What stands at the junctions, to know them by. It follows from the walls alone, and so says nothing of the key.
#pragma once

#include "games/chests/rules/state.hpp"

namespace clew::chests {

/// From `pool` on they need no wall, and so suit a crossroads.
CLEW_ENUM(Feature, banner, knight, owl, moon_mural, eye_mural, brazier, fountain, crystals, mushrooms, skulls, arms,
          books, pool, chandelier, bell, cage)
CLEW_ENUM(Hue, blue, green, violet, rose, white)

constexpr bool needs_wall(Feature feature) { return feature < Feature::pool; }

struct Landmark {
  Tile at;
  Feature feature = Feature::banner;
  Hue hue = Hue::blue;
  /// Where its back is.
  Direction wall = Direction::north;

  bool operator==(const Landmark&) const = default;
};

/// No two are alike until every pairing of feature and hue that would fit has been used.
std::vector<Landmark> place_landmarks(const Config& config, int32_t level, const maze::Walls& walls);

}  // namespace clew::chests
