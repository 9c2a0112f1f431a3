// What the second player does: running, slipping through cracks, calling, skipping and wearing her veil.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard::sisters {

/// As she is at dawn, beside her brother.
Phaedra wake_phaedra(const Labyrinth& maze);

void move_phaedra(Turn& turn, const sim::Input& input);

/// Whether she can be on a block. A cracked wall is wide enough for her.
bool lets_her_by(const Labyrinth& maze, const maze::Walls& walls, Tile tile);

}  // namespace clew::guard::sisters
