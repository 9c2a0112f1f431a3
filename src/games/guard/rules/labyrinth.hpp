// One day's maze as it is built, before anything in it is broken, and where things stand in its court.
#pragma once

#include <array>
#include <vector>

#include "core/revisions.hpp"
#include "maze/distances.hpp"

namespace clew::guard {

using maze::Direction;
using maze::Path;
using maze::Tile;

constexpr int32_t gate_count = 4;
constexpr int32_t routes_per_gate = 4;
constexpr int32_t spot_count = 8;
/// From Ariadne to the edge of her pagoda, and to the edge of the court round it.
constexpr int32_t pagoda_reach = 1;
constexpr int32_t court_reach = 3;

CLEW_ENUM(Emblem, axe, horns, jar, olive)

/// A statue on top of a wall. No two have the same emblem and ring.
struct Landmark {
  Tile tile;
  Emblem emblem = Emblem::axe;
  int32_t ring = 0;
  CLEW_FIELDS(tile, emblem, ring)
};

/// A tunnel between two hidden doors. Each is in the wall to the north of its mouth.
struct Passage {
  /// The one farther from Ariadne, then the nearer.
  std::array<Tile, 2> mouths;
  CLEW_FIELDS(mouths)
};

/// What the maker of a trial chose, and a generated maze has by rule.
struct Drawn {
  Tile pagoda;
  Tile start;
  /// Where the grapes grow. With none they grow wild.
  std::vector<Tile> vineyards;
  CLEW_FIELDS(pagoda, start, vineyards)
};

struct Labyrinth {
  maze::Walls walls;
  /// Both go north, east, south, west. Gates are in the outer wall, and doors in the court's. A drawn maze lists no
  /// doors, and repeats its gates to make up four.
  std::array<Tile, gate_count> gates;
  std::array<Tile, gate_count> doors;
  /// Every block from a gate to Ariadne. Each of a gate's routes takes another door.
  std::array<std::array<Path, routes_per_gate>, gate_count> routes;
  std::vector<Tile> cracks;
  std::vector<Tile> springs;
  std::vector<Passage> passages;
  std::vector<Landmark> landmarks;
  maze::Distances from_her;
  OfMode<Drawn> drawn;
  CLEW_FIELDS(walls, gates, doors, routes, cracks, springs, passages, landmarks, from_her, drawn)

  Tile centre() const { return drawn ? drawn->pagoda : walls.area().centre(); }
  /// The side of the outer wall that a gate is in.
  Direction side_of(Tile gate) const {
    if (gate.y == 0 || gate.y == walls.height - 1) return gate.y == 0 ? Direction::north : Direction::south;
    return gate.x == 0 ? Direction::west : Direction::east;
  }
  /// The Minotaur's post.
  Tile start() const { return centre() + Tile{0, pagoda_reach + 1}; }
  bool in_pagoda(Tile tile) const { return chebyshev(tile, centre()) <= pagoda_reach; }
  bool in_court(Tile tile) const { return chebyshev(tile, centre()) <= court_reach; }
  /// The court, its wall and its doors.
  bool in_precinct(Tile tile) const { return chebyshev(tile, centre()) <= court_reach + 1; }

  /// The best places come first.
  Tile spot(int32_t number) const {
    constexpr std::array<Tile, spot_count> spots{{{-1, 2}, {1, 2}, {-2, 2}, {2, 2}, {-1, 3}, {1, 3}, {-2, 3}, {2, 3}}};
    return centre() + spots[number];
  }
};

}  // namespace clew::guard
