// Reads the floor and the kit that a trial's maker chose.
#pragma once

#include "games/knight/rules/tuning.hpp"
#include "sim/setup.hpp"

namespace clew::knight {

constexpr int32_t largest_drawn_floor = 41;
constexpr size_t most_drawn_enemies = 60;

/// Both throw an Error that tells the maker what to change. With no key on the floor, he holds one from the start.
Floor read_floor(const Tuning& tuning, const std::vector<std::string>& rows, const sim::Trial& trial);
std::vector<descent::Charm> read_kit(const Tuning& tuning, const sim::Trial& trial);

}  // namespace clew::knight
