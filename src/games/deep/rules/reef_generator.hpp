// Makes the maze and its traps. With any of them, every open block can be swum to from every other.
#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "games/deep/rules/reef.hpp"
#include "games/deep/rules/tuning.hpp"

namespace clew::deep {

constexpr int32_t largest_maze = 129;
constexpr int32_t fewest_open_blocks = 48;

/// Winding passages with loops and a few grottos, and home in a clearing in the middle.
Reef carve_reef(const ReefTuning& tuning, Random& random);

/// A player's own maze. Home is its start, or else the middle of its largest part; what cannot be reached from there
/// becomes rock. Throws an Error if too little is left.
Reef adopt_maze(const std::vector<std::string>& rows);

void lay_traps(const ReefTuning& tuning, Reef& reef, Random& random);

/// Whether the currents leave a way from home to every open block, and back.
bool is_all_swimmable(const Reef& reef);

/// A count that is meant for the usual maze, in proportion to the size of this one.
int32_t scaled_to(const Reef& reef, int32_t count);

}  // namespace clew::deep
