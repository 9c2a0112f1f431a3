// How a fighter gets from one pose to the next: the body leads, and the hands and the head swing after it.
#pragma once

#include "games/delve/view/figures.hpp"

namespace clew::delve {

/// Each moves `pose` towards `target`. `speed` is kept from one frame to the next, and `haste` is 1 at ease.
void spring_pose(HeroPose& pose, HeroPose& speed, const HeroPose& target, float haste, float dt);
void spring_pose(Pose& pose, Pose& speed, const Pose& target, float haste, float dt);

}  // namespace clew::delve
