// Ants wander, chase and bite.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight {

void move_ant(const Tuning& tuning, State& state, Enemy& ant, Events& events);

}  // namespace clew::knight
