// The bots that play Lantern Deep.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::deep {

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);

}  // namespace clew::deep
