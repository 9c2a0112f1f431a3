// Specks in the water, and ink on the glass.
#pragma once

#include "games/deep/view/brush.hpp"

namespace clew::deep {

/// Plankton, drifting at several depths. It shines where light falls on it, and tells nothing of the maze elsewhere.
void draw_plankton(const Brush& brush, Rect window);

/// `left` runs from 1 at the splash to 0. The blots leave the middle clear, and run down as they fade.
void draw_ink(const Brush& brush, Rect window, Vec2 fish, float left, int splash);

}  // namespace clew::deep
