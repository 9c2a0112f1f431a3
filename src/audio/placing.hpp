// Where a sound is, and how that reaches the listener's two ears.
#pragma once

#include <optional>

#include "audio/block.hpp"

namespace clew::audio {

/// On the map, in blocks: x east, y south.
struct Spot {
  float x = 0, y = 0;
};

struct Play {
  float gain = 1;
  float pitch = 1;
  std::optional<Spot> at;
  float muffle = 0;  // from 0 to 1: a low-pass, such as for a sound behind a wall
};

struct Listener {
  Spot at;
  float heading = 0;  // radians clockwise from north
  float range = 12;   // blocks, at which a sound has faded to nothing
  Gains ears{1, 1};
  bool mirrored = false;

  Gains hears(const Play& how) const;
};

}  // namespace clew::audio
