// Lantern Deep's colours.
#pragma once

#include <array>

#include "games/deep/rules/difficulty.hpp"
#include "render/looks/looks.hpp"

namespace clew::deep {

struct Palette {
  Colour abyss{}, lantern{}, flame{}, shallows{}, roe{}, anemone{}, spent_anemone{}, foam{}, spark{}, danger{},
      health{}, text{};
  Colour blue_jellyfish{}, green_jellyfish{};
  std::array<Colour, 4> lures{};
  render::Each<Medal, Colour> medals;
  CLEW_FIELDS(abyss, lantern, flame, shallows, roe, anemone, spent_anemone, foam, spark, danger, health, text,
              blue_jellyfish, green_jellyfish, lures, medals)
};

inline const render::Looks<Palette> palette{"games/deep/looks/palette.toml"};

}  // namespace clew::deep
