// Makes a level by five pure functions in a row. The first is `carve_maze`.
#pragma once

#include <string>

#include "games/chests/rules/carving.hpp"

namespace clew::chests {

constexpr int32_t largest_own_maze = 129;

Ids place_chests(Ids ids);
Ids hide_key(Ids ids, Random random);
Ids place_exit(Ids ids, Random random);
Ids place_start(Ids ids, Random random);

/// It depends on the seed and the number alone, unless it was drawn. It has one key, one exit and one start.
Ids make_level(const Config& config, int32_t level);

/// Keeps the part that holds the start, or else the largest. Throws an Error if that has too few dead ends.
maze::Layout adopt_maze(const std::vector<std::string>& rows);

}  // namespace clew::chests
