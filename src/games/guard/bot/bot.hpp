// The bots that play Ariadne's Keeper.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::guard {

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);

}  // namespace clew::guard
