// The small one-colour signs on buttons. They are outlines, so they are sharp at any size and cost no draw call.
//
// In assets/signs.txt, `sign NAME` is followed by its parts: `line`, `loop` (closed) and `shape` (filled) with the x
// and y of each point, `dot X Y RADIUS`, and `arc X Y RADIUS FROM TO` in degrees clockwise from the top.
#pragma once

#include <string_view>

#include "render/canvas/canvas.hpp"

namespace clew::ui {

/// Throws an Error for an unknown name.
void draw_sign(render::Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour);

}  // namespace clew::ui
