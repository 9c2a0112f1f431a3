// A wizard can throw from beyond the screen's edge, so while he winds up his face stands at that edge.
#pragma once

#include "games/knight/view/look.hpp"

namespace clew::knight {

/// Where the face of a wizard at `wizard` stands on `screen`; nothing if he can be seen.
std::optional<Vec2> threat_place(const render::Camera& camera, Rect screen, Vec2 knight, Vec2 wizard);

void draw_threats(stage::Stage& stage, const Sight& sight, const render::Camera& camera);

}  // namespace clew::knight
