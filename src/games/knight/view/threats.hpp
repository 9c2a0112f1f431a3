// The face of a wizard who winds up, or of an ant that gives chase, stands at the screen's edge if he is beyond it.
#pragma once

#include "games/knight/view/look.hpp"

namespace clew::knight {

/// Where the face of an enemy at `enemy` stands on `screen`; nothing if he can be seen.
std::optional<Vec2> threat_place(const render::Camera& camera, Rect screen, Vec2 knight, Vec2 enemy);

void draw_threats(stage::Stage& stage, const Sight& sight, const render::Camera& camera);

}  // namespace clew::knight
