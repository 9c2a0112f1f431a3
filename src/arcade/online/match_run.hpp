// Puts one's own part of a room's match on the boards, here and on the server, as any run is.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// A run that is not over is quit where it stands. One that is stored already, as after a reload, is left alone.
void store_own_run(Arcade& arcade, const net::Match& match);

}  // namespace clew::arcade
