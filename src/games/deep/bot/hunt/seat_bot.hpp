// The bot that sits in one seat of The Hunt, and is the fish and the angler by turns.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::deep {

/// Throws an Error for a name that is not a skill.
std::unique_ptr<sim::Player> make_hunt_bot(std::string_view name, Seed seed, sim::Seat seat);

}  // namespace clew::deep
