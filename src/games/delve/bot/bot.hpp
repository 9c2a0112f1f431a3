// The players of Blind Corners that are not people.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::delve {

/// The expert with one habit changed: it picks parts at random, keeps to one loadout, makes no detour, or first paces
/// at the entrance until ambushes stop paying.
CLEW_ENUM(Strategy, guesser, two_weapons, weapon_and_shield, runner, pacer)

/// `name` is a skill or a strategy.
std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);

}  // namespace clew::delve
