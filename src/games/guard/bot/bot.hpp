// The bots that play Ariadne's Keeper.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::guard {

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);
/// The Minotaur or Phaedra. Here the idler presses nothing at all.
std::unique_ptr<sim::Player> make_bot_for_two(std::string_view name, Seed seed, sim::Seat seat);

}  // namespace clew::guard
