// The bot of Turn About. It watches both players' turns, and remembers the other's chests as it does its own.
#pragma once

#include <memory>

#include "bots/limits.hpp"
#include "sim/game.hpp"

namespace clew::chests {

/// What it does when too little of its turn is left for another chest: stay, or go as far from any as it can.
enum class Parting : uint8_t { stays, leads_astray };

std::unique_ptr<sim::Player> make_duellist(bots::Skill skill, Parting parting, Seed seed, sim::Seat seat);

}  // namespace clew::chests
