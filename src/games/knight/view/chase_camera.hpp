// The camera, which hangs behind and above the knight and turns with him.
#pragma once

#include "render/camera.hpp"

namespace clew::knight {

/// `nearness` is 0 in play, and 1 for a close look at the end. An upright screen gets a higher camera.
render::Camera chase_camera(Vec2 knight, float heading, float aspect, float nearness = 0);

}  // namespace clew::knight
