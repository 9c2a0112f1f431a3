// How long a bot that stands waiting lets a crowd gather before it roars.
#pragma once

#include "games/guard/bot/percept.hpp"
#include "games/guard/bot/tactics.hpp"

namespace clew::guard {

/// For one who stands `at` a place with someone within `reach`.
bool is_worth_a_roar(const Tactics& tactics, const Labyrinth& maze, const Percept& seen, Point at, Fixed reach);

}  // namespace clew::guard
