// Game time, counted in steps of the rules.
#pragma once

#include <cstdint>

namespace clew {

using Ticks = int32_t;

constexpr Ticks ticks_per_second = 60;

constexpr Ticks seconds(int32_t count) { return count * ticks_per_second; }

/// Takes one tick off a timer that rests at zero. True on the tick that it runs out.
constexpr bool count_down(Ticks& timer) { return timer > 0 && --timer == 0; }

}  // namespace clew
