// Numbers that carry their allowed range in their type. Reading one from a file or a replay enforces it.
#pragma once

#include <cstdint>

#include "core/fixed.hpp"

namespace clew {

template <int32_t least, int32_t most>
struct Ranged {
  int32_t value = least;

  constexpr operator int32_t() const { return value; }
};

/// `RangedFixed<0.5_fx, 8_fx> speed;` is used wherever a Fixed is.
template <Fixed least, Fixed most>
struct RangedFixed : Fixed {
  constexpr RangedFixed(Fixed value = least) : Fixed(value) {}
};

}  // namespace clew
