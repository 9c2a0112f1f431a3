// The maze and its traps, which never change in a run.
#pragma once

#include <optional>

#include "maze/walls.hpp"

namespace clew::deep {

using maze::Direction;
using maze::Tile;

struct Trap {
  bool kelp = false;
  std::optional<Direction> current;
  /// Only in Homecoming.
  bool bloom = false, net = false;

  bool any() const { return kelp || current || bloom || net; }
};

struct Reef {
  maze::Walls walls;
  maze::Grid<Trap> traps;
  Tile home;

  Trap trap_at(Tile tile) const { return traps.at_or(tile, {}); }
};

/// Whether a step between side-by-side blocks would go against a current in either.
inline bool is_upstream(const maze::Grid<Trap>& traps, Tile from, Tile to) {
  const Direction back = direction_to(to, from);
  return traps[from].current == back || traps[to].current == back;
}

inline bool can_swim(const Reef& reef, Tile from, Tile to) {
  return is_open(reef.walls, to) && !is_upstream(reef.traps, from, to);
}

}  // namespace clew::deep
