// Places and moves on the map, in blocks: x grows east and y south.
#pragma once

#include "core/fields.hpp"
#include "core/fixed.hpp"

namespace clew {

struct Point {
  Fixed x;
  Fixed y;
  CLEW_FIELDS(x, y)

  constexpr bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
constexpr Point operator*(Point a, Fixed b) { return {a.x * b, a.y * b}; }
constexpr Point operator/(Point a, int32_t b) { return {a.x / b, a.y / b}; }
constexpr Point& operator+=(Point& a, Point b) { return a = a + b; }
constexpr Fixed dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/// In raw units, which cannot overflow on any map.
constexpr int64_t raw_length_squared(Point a) { return int64_t{a.x.raw} * a.x.raw + int64_t{a.y.raw} * a.y.raw; }

constexpr bool within(Point a, Point b, Fixed reach) {
  return raw_length_squared(a - b) <= int64_t{reach.raw} * reach.raw;
}

inline Fixed length(Point a) {
  return {static_cast<int32_t>(square_root(static_cast<uint64_t>(raw_length_squared(a))))};
}

/// The same direction at another length. Zero stays zero.
inline Point with_length(Point a, Fixed wanted) {
  const int32_t now = length(a).raw;
  if (now == 0) return {};
  return {{static_cast<int32_t>(int64_t{a.x.raw} * wanted.raw / now)},
          {static_cast<int32_t>(int64_t{a.y.raw} * wanted.raw / now)}};
}

inline Point no_longer_than(Point a, Fixed limit) { return within(a, {}, limit) ? a : with_length(a, limit); }

}  // namespace clew
