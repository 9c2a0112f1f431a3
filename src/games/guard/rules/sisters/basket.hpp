// Phaedra's basket. Only she picks grapes, and they feed Ariadne only once she has carried them home.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard::sisters {

/// Any block that touches the pagoda.
inline bool is_by_the_pagoda(const Labyrinth& maze, Tile tile) {
  return chebyshev(tile, maze.centre()) <= pagoda_reach + 1;
}

/// One tick of picking and handing over.
void carry_grapes(Turn& turn);

}  // namespace clew::guard::sisters
