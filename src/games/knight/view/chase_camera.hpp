// The camera, which hangs behind and above the knight and turns with him.
#pragma once

#include "render/camera.hpp"

namespace clew::knight {

/// Each is from 0 to 1, and both are 0 in play.
struct Framing {
  /// Behind a menu: nearer, and a little aside.
  float showcase = 0;
  /// At the end: close, and round to his face.
  float portrait = 0;
};

/// An upright screen gets a higher camera.
render::Camera chase_camera(Vec2 knight, float heading, float aspect, Framing framing = {});

}  // namespace clew::knight
