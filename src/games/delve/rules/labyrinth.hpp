// Makes a labyrinth: carves it, finds its exit and dead ends, and fills them.
#pragma once

#include "games/delve/rules/state.hpp"

namespace clew::delve {

constexpr int32_t largest_own_maze = 65;

/// Guarantees that every chamber can be reached, that the exit is the farthest one, and that every dead end is recorded
/// and, but for the entrance and the exit, holds a site.
Labyrinth generate_labyrinth(const Config& config, int32_t level);

/// A player's maze with no sites, whose marked start and exit are kept. Throws an Error for one that cannot be played.
Labyrinth survey_own_maze(const maze::Layout& drawn);
/// The same, with sites as in a generated one.
Labyrinth furnish_own_maze(const Config& config, const std::vector<std::string>& rows);

/// The bosses or the ordinary monsters of a labyrinth, by their place in the list. Never empty.
std::vector<int32_t> residents(const Config& config, int32_t level, bool bosses);

}  // namespace clew::delve
