// The end of a run that is won: the hero steps out of the labyrinth at sunrise.
#pragma once

#include "games/delve/view/desk.hpp"

namespace clew::delve {

constexpr float dawn_seconds = 3.6F;

/// Over the whole screen. `age` is the time since the last stair.
void draw_dawn(const Desk& desk, Rect screen, float age);

}  // namespace clew::delve
