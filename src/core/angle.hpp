// Angles in thousandths of a degree, clockwise from north, and their trigonometry in integers.
#pragma once

#include <compare>
#include <cstdint>

#include "core/point.hpp"

namespace clew {

struct Angle {
  static constexpr int32_t degree = 1000;
  static constexpr int32_t turn = 360 * degree;

  int32_t raw = 0;

  static constexpr Angle degrees(int32_t count) { return {count * degree}; }

  /// From 0 up to 360 degrees.
  constexpr Angle wrapped() const { return {(raw % turn + turn) % turn}; }
  /// From -180 up to 180 degrees: the short way round.
  constexpr Angle shortest() const { return {Angle{raw + turn / 2}.wrapped().raw - turn / 2}; }

  constexpr auto operator<=>(const Angle&) const = default;
};

constexpr Angle operator+(Angle a, Angle b) { return {a.raw + b.raw}; }
constexpr Angle operator-(Angle a, Angle b) { return {a.raw - b.raw}; }
constexpr Angle operator-(Angle a) { return {-a.raw}; }
constexpr Angle abs(Angle a) { return a.raw < 0 ? -a : a; }

/// For views; the rules never call it.
constexpr float to_radians(Angle a) { return static_cast<float>(a.raw) * (6.28318531F / Angle::turn); }

Fixed sin(Angle angle);
Fixed cos(Angle angle);

/// The step of length one along a heading.
Point forward(Angle heading);

/// The heading along which `offset` lies, from 0 up to 360 degrees. North for a zero offset.
Angle heading_of(Point offset);

}  // namespace clew
