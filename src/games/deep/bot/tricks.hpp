// Players with one trick each, which show that no trick beats playing well.
#pragma once

#include <memory>

#include "sim/game.hpp"

namespace clew::deep {

/// It takes the nearest egg and then stays where it is, swims for every glow and dodges nothing, or keeps its right
/// fin on the wall.
CLEW_ENUM(Trick, camper, rusher, hugger)

std::unique_ptr<sim::Player> make_trickster(Trick trick, Seed seed);

}  // namespace clew::deep
