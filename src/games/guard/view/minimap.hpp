// The map of the maze, its landmarks, its food and the admirers. Nothing on it may give the player away, so it shows
// no pits, no secret doors, and every cracked wall alike, broken or not.
#pragma once

#include "games/guard/view/look.hpp"

namespace clew::guard {

/// Opaque, and square.
void draw_minimap(render::Graphics& graphics, Rect frame, const Sight& sight, float time);

}  // namespace clew::guard
