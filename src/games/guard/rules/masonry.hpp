// Builds the first day's maze, and each later one from the day before's.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/guard/rules/labyrinth.hpp"

namespace clew::guard {

/// The mazes of days 1 to `days`. In each, every open block outside the court can be reached from every other without
/// crossing the court, so each gate has a route to each door.
std::vector<Labyrinth> build_labyrinths(Seed seed, int32_t days);

/// Lays the court's floor, and builds the pagoda on it.
void clear_court(Labyrinth& maze);

}  // namespace clew::guard
