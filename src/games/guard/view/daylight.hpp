// The sun's way over the maze, and the camera's way after the Minotaur.
#pragma once

#include "games/guard/view/look.hpp"

namespace clew::guard {

/// How far from what the camera looks at anything is drawn, in blocks.
constexpr int sight_reach = 15;

/// Sets the light and the haze for an `hour` from 0 at dawn to 1 at dusk.
void light_scene(render::Scene& scene, float hour);

/// From the south and above. An upright screen looks from higher, so that it too sees to the sides.
render::Camera camera_on(Vec2 focus, float aspect, float nearness);

/// Grounds a figure: a dark patch at its feet and, where no shadow map does it, a shadow away from the sun.
void add_shadow(render::Scene& scene, stage::Stage& stage, Vec3 feet, float width, float height);

}  // namespace clew::guard
