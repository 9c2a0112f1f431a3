// A species' moves, as the bestiary of Relics lists them.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

void draw_move_list(const Context& context, const Species& species, Rect box);

}  // namespace clew::delve
