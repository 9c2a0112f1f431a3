// Reads the level and the kit that a trial's maker chose.
#pragma once

#include "games/chests/rules/state.hpp"
#include "sim/setup.hpp"

namespace clew::chests {

constexpr int32_t largest_drawn_level = 41;
constexpr int32_t most_drawn_riddles = 40;
constexpr size_t most_posts = 8;

/// Both throw an Error that tells the maker what to change. Floor that the start has no way to is walled up.
Drawn read_level(const Tuning& tuning, const std::vector<std::string>& rows, const sim::Trial& trial);
std::vector<Ware> read_kit(const Tuning& tuning, const sim::Trial& trial);

}  // namespace clew::chests
