// The camera, which hangs behind and above the knight and turns with him.
#pragma once

#include "render/scene/camera.hpp"

namespace clew::knight {

/// Each is from 0 to 1, and all are 0 while he walks.
struct Framing {
  /// Behind a menu: nearer, and a little aside.
  float showcase = 0;

  /// With an enemy near: steeper, so that he hides nothing on the next tile, and what is behind him shows.
  float fight = 0;
};

/// An upright screen gets a higher camera.
render::Camera chase_camera(Vec2 knight, float heading, float aspect, Framing framing = {});

}  // namespace clew::knight
