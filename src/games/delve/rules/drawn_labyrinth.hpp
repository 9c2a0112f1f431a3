// Reads the labyrinth and the kit that a trial's maker chose.
#pragma once

#include "games/delve/rules/state.hpp"
#include "sim/setup.hpp"

namespace clew::delve {

constexpr int32_t largest_drawn_labyrinth = 31;

/// Both throw an Error that tells the maker what to change. The first gives `config` its one labyrinth, in the region
/// of the boss, or else of the first monster.
void read_labyrinth(Config& config, const std::vector<std::string>& rows, const sim::Trial& trial);
Kit read_kit(const Tuning& tuning, const sim::Trial& trial);

}  // namespace clew::delve
