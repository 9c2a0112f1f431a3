// The depths that the levels lead down through. Each has its own four stones, its own air and its own litter.
#pragma once

#include "games/chests/view/look.hpp"

namespace clew::chests {

/// A way of building. Each names its tiles, its models and its footsteps.
CLEW_ENUM(Stone, ashlar, brick, slate, rubble)

/// A tile of masonry.svg is a mix of two colours.
struct Finish {
  uint32_t first, second;
  float gloss;
};

struct Quarter {
  Stone stone;
  /// The tile that covers the walls, where it is not the stone's own.
  std::string_view facing;
  Finish wall, floor;
};

/// What hangs in the air.
struct Motes {
  uint32_t colour;
  float size;
  /// In heights of the passage a second. Below zero they rise.
  float fall;
};

struct Depth {
  std::string_view name;
  std::array<Quarter, 4> quarters;
  /// The light in the shadows, and that which comes out of the joints in the floor.
  uint32_t air, joints;
  Motes motes;
  std::array<std::string_view, 4> litter;
};

/// One a level. After the last they begin again.
const Depth& depth_of(int32_t level);

}  // namespace clew::chests
