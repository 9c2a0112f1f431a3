// How long a bot that stands waiting lets a crowd gather before it roars.
#pragma once

#include "games/guard/bot/percept.hpp"

namespace clew::guard {

/// For one who stands `at` a place with someone within `reach`.
bool is_worth_a_roar(const Labyrinth& maze, const Percept& seen, Point at, Fixed reach);
/// In Sisters, where breath is scarce: whether a kneeler or a fair crowd is within `reach`.
bool is_worth_a_last_breath(const Percept& seen, Point at, Fixed reach);

}  // namespace clew::guard
