// Specks in the water.
#pragma once

#include "games/deep/view/brush.hpp"

namespace clew::deep {

/// Plankton, drifting at several depths. It shines where light falls on it, and tells nothing of the maze elsewhere.
void draw_plankton(const Brush& brush, Rect window);

}  // namespace clew::deep
