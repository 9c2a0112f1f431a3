// The bots that play Beetle Knight.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::knight {

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);

}  // namespace clew::knight
