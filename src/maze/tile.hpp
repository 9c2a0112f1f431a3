// Whole blocks of a map and the four ways between them. x grows east and y south.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "core/angle.hpp"
#include "core/fields.hpp"
#include "core/point.hpp"

namespace clew::maze {

CLEW_ENUM(Direction, north, east, south, west)

constexpr auto directions = every<Direction>;

/// Clockwise by `quarters`, which may be negative.
constexpr Direction turned(Direction from, int quarters) {
  return static_cast<Direction>((static_cast<int>(from) + quarters) & 3);
}
constexpr Direction opposite(Direction from) { return turned(from, 2); }
constexpr Angle heading_of(Direction direction) { return Angle::degrees(90 * static_cast<int>(direction)); }

struct Tile {
  int32_t x = 0;
  int32_t y = 0;
  CLEW_FIELDS(x, y)

  constexpr auto operator<=>(const Tile&) const = default;
};

constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }

constexpr Tile step(Tile from, Direction direction, int32_t count = 1) {
  switch (direction) {
    case Direction::north: return {from.x, from.y - count};
    case Direction::east: return {from.x + count, from.y};
    case Direction::south: return {from.x, from.y + count};
    default: return {from.x - count, from.y};
  }
}

constexpr int32_t gap(int32_t a, int32_t b) { return a > b ? a - b : b - a; }
constexpr int32_t manhattan(Tile a, Tile b) { return gap(a.x, b.x) + gap(a.y, b.y); }
constexpr int32_t chebyshev(Tile a, Tile b) { return std::max(gap(a.x, b.x), gap(a.y, b.y)); }
constexpr int32_t distance_squared(Tile a, Tile b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

/// The direction in which most of the way from `from` to `to` lies.
constexpr Direction direction_to(Tile from, Tile to) {
  if (gap(from.x, to.x) > gap(from.y, to.y)) return to.x > from.x ? Direction::east : Direction::west;
  return to.y > from.y ? Direction::south : Direction::north;
}

/// A block's centre has whole coordinates.
constexpr Point centre_of(Tile tile) { return {Fixed::whole(tile.x), Fixed::whole(tile.y)}; }
constexpr Tile tile_at(Point point) { return {point.x.round(), point.y.round()}; }

/// A rectangle of blocks, which can be walked row by row.
struct Area {
  int32_t x = 0;
  int32_t y = 0;
  int32_t w = 0;
  int32_t h = 0;
  CLEW_FIELDS(x, y, w, h)

  struct Iterator {
    Tile at;
    int32_t left;
    int32_t right;

    constexpr Tile operator*() const { return at; }
    constexpr Iterator& operator++() {
      if (++at.x == right) at = {left, at.y + 1};
      return *this;
    }
    constexpr bool operator==(const Iterator& other) const { return at == other.at; }
  };

  static constexpr Area around(Tile centre, int32_t reach) {
    return {centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1};
  }

  constexpr Iterator begin() const { return {{x, y}, x, x + w}; }
  constexpr Iterator end() const { return {{x, w > 0 && h > 0 ? y + h : y}, x, x + w}; }

  constexpr Tile centre() const { return {x + w / 2, y + h / 2}; }
  constexpr bool contains(Tile tile) const { return tile.x >= x && tile.y >= y && tile.x < x + w && tile.y < y + h; }
  constexpr Area grown(int32_t by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
  /// The part that lies inside `other`.
  constexpr Area clipped(const Area& other) const {
    const int32_t left = std::max(x, other.x);
    const int32_t top = std::max(y, other.y);
    return {left, top, std::min(x + w, other.x + other.w) - left, std::min(y + h, other.y + other.h) - top};
  }
  constexpr bool overlaps(const Area& other) const { return clipped(other).w > 0 && clipped(other).h > 0; }

  constexpr bool operator==(const Area&) const = default;
};

}  // namespace clew::maze
