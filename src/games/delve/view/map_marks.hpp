// What the mapmaker adds to the walls, in units of one chamber: fancies in the unknown, and clutter in the known.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

Colour floor_colour(const Context& context);

/// The solid ground that a chamber is cut from. It joins that of its neighbours.
void draw_rock(const Context& context, Tile chamber);

/// For a chamber that has not been seen.
void draw_wash(const Context& context, Tile chamber);
void draw_doodle(const Context& context, Tile chamber);

/// Where a passage leads into the unknown. `lifted` runs from 0, where it hides the chamber, to 1, where it has blown
/// away.
void draw_smoke(const Context& context, Tile chamber, float lifted = 0);

/// It means nothing, and keeps out of the chambers that hold something.
void draw_clutter(const Context& context, Tile chamber);

/// Eyes that open in the unknown, now here and now there.
void draw_watchers(const Context& context);

}  // namespace clew::delve
