// What a room's match draws over its game: the standings, and why the picture waits.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// `stalled` is how many seconds the game has waited for another's inputs.
void draw_match_hud(Arcade& arcade, const net::Match& match, float stalled);

}  // namespace clew::arcade
