// The players of Blind Corners that are not people.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::delve {

/// The expert with one habit changed: it picks parts at random, keeps to one loadout, makes no detour, or first paces
/// at the entrance until ambushes pay little. The rest are the regular player with one trick: it repeats one turn
/// behind a shield, makes no detour, paces, or goes for every site that it knows of, whatever its health.
/// Of the expert's kinds, `copier` only copies a fight's labels, and the next three keep to one hero of Relics.
CLEW_ENUM(Strategy, guesser, two_weapons, weapon_and_shield, runner, pacer, copier, warden, reaver, hexer, masher,
          rusher, camper, farmer)

/// `name` is a skill or a strategy.
std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);

}  // namespace clew::delve
