// The bots that play Once Only.
#pragma once

#include <memory>
#include <string_view>

#include "sim/game.hpp"

namespace clew::chests {

/// Keeps its right hand on the wall, remembers nothing, and opens every chest that it meets until it has the key.
constexpr std::string_view wall_follower = "wall_follower";

std::unique_ptr<sim::Player> make_bot(std::string_view name, Seed seed);

}  // namespace clew::chests
