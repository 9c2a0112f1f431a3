#include "core/angle.hpp"

#include <array>
#include <cstdlib>

namespace clew {
namespace {

constexpr int64_t unit = int64_t{1} << 30;
constexpr int64_t half_pi = 1686629713;  // in `unit`s
constexpr int32_t quarter = Angle::turn / 4;

/// Taylor's series, for angles from 0 to 90 degrees.
int32_t quarter_sine(int32_t raw) {
  const int64_t x = half_pi * raw / quarter;
  const int64_t square = x * x / unit;
  int64_t sum = unit;
  for (const int64_t divisor : {110, 72, 42, 20, 6}) sum = unit - sum * square / unit / divisor;
  constexpr int64_t per_raw = unit / Fixed::one;
  return static_cast<int32_t>((x * sum / unit + per_raw / 2) / per_raw);
}

/// The arc tangent of `small / large`, for 0 <= small <= large, by CORDIC.
int32_t eighth_arc(int64_t small, int64_t large) {
  constexpr std::array<int32_t, 20> microdegrees{45000000, 26565051, 14036243, 7125016, 3576334, 1789911, 895174,
                                                 447614,   223811,   111906,   55953,   27976,   13988,   6994,
                                                 3497,     1749,     874,      437,     219,     109};
  int64_t x = large << 24;
  int64_t y = small << 24;
  int32_t sum = 0;
  int shift = 0;
  for (const int32_t arc : microdegrees) {
    const int sign = y >= 0 ? 1 : -1;
    const int64_t next_x = x + sign * (y >> shift);
    y -= sign * (x >> shift);
    x = next_x;
    sum += sign * arc;
    ++shift;
  }
  return (sum + 500) / 1000;
}

}  // namespace

Fixed sin(Angle angle) {
  const int32_t raw = angle.wrapped().raw;
  const int32_t in_half = raw % (2 * quarter);
  const int32_t size = quarter_sine(in_half <= quarter ? in_half : 2 * quarter - in_half);
  return {raw < 2 * quarter ? size : -size};
}

Fixed cos(Angle angle) { return sin(angle.wrapped() + Angle{quarter}); }

Point forward(Angle heading) { return {sin(heading), -cos(heading)}; }

Angle heading_of(Point offset) {
  if (offset == Point{}) return {};
  const int64_t across = std::abs(int64_t{offset.x.raw});
  const int64_t along = std::abs(int64_t{offset.y.raw});
  int32_t raw = across <= along ? eighth_arc(across, along) : quarter - eighth_arc(along, across);
  if (offset.y.raw > 0) raw = 2 * quarter - raw;
  return Angle{offset.x.raw < 0 ? -raw : raw}.wrapped();
}

}  // namespace clew
