// A player that heads for the nearest crumb. The whole maze is on screen, so it may read all of the state.
#pragma once

#include "sim/game.hpp"

namespace clew::crumbs {

std::unique_ptr<sim::Player> make_bot(std::string_view skill, Seed seed);

}  // namespace clew::crumbs
