// What is to be found in the corridors: fruit, springs, traps, secret doors and chalk marks.
#pragma once

#include "games/guard/view/cues.hpp"

namespace clew::guard {

/// The marks on the floor, which must come before any other sprite.
void add_floor_marks(render::Scene& scene, render::Art& art, const Sight& sight);
void add_findings(render::Scene& scene, stage::Stage& stage, const Sight& sight);
void twinkle_findings(stage::Effects& effects, const Sight& sight, float dt);

}  // namespace clew::guard
