// Timers, bodies that slide from tile to tile, and balls that fly.
#pragma once

#include "core/ticks.hpp"
#include "maze/tile.hpp"

namespace clew::knight {

using maze::Direction;
using maze::Tile;

/// Counts up to `total`.
struct Timer {
  Ticks elapsed = 0;
  Ticks total = 0;
  CLEW_FIELDS(elapsed, total)

  bool running() const { return elapsed < total; }
  /// True on the tick that it ends.
  bool advance() { return running() && ++elapsed == total; }
  Fixed progress() const { return running() ? Fixed::ratio(elapsed, total) : 1_fx; }
};

/// A body owns its new tile from the moment that it starts to move there.
struct Body {
  Tile tile;
  Direction facing = Direction::north;
  Point from;
  Timer slide;
  CLEW_FIELDS(tile, facing, from, slide)

  Point position() const {
    const Point to = centre_of(tile);
    return to + (from - to) * (1_fx - slide.progress());
  }

  void move_to(Tile next, Ticks ticks) {
    from = position();
    tile = next;
    slide = {0, ticks};
  }
};

struct Ball {
  Point position;
  Direction direction = Direction::north;
  CLEW_FIELDS(position, direction)
};

}  // namespace clew::knight
