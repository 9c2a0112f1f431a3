// What a run is worth.
#pragma once

#include <cstdint>

namespace clew::knight {

constexpr int32_t key_points = 500;
constexpr int32_t door_points = 400;
constexpr int32_t attack_points = 10;
constexpr int32_t defeat_points = 100;

/// Each of these many hearts, or seconds left, adds one to its multiplier.
constexpr int32_t hearts_per_multiple = 3;
constexpr int32_t seconds_per_multiple = 150;

/// ceil(subtotal x (1 + hp / 3) x (1 + seconds left / 150)), with nothing rounded before the end.
constexpr int32_t winning_score(int32_t subtotal, int32_t hp, int32_t seconds_left) {
  constexpr int64_t divisor = hearts_per_multiple * seconds_per_multiple;
  const int64_t product = int64_t{subtotal} * (hearts_per_multiple + hp) * (seconds_per_multiple + seconds_left);
  return static_cast<int32_t>((product + divisor - 1) / divisor);
}

}  // namespace clew::knight
