// What the hero has built: the menu's page of skills and relics, and the row of relics that opens it.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

/// Off the top of a column that scrolls.
void draw_relics_page(const Context& context, Rect& column);
/// The relics overlap where the row is too short for them.
void draw_relic_strip(const Context& context, Rect row);

}  // namespace clew::delve
