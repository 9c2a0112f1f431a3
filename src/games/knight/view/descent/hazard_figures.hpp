// The hazards that come and go: puffballs, fuses, webs and cracked walls.
#pragma once

#include <vector>

#include "games/knight/view/look.hpp"
#include "stage/lighting/light_grid.hpp"

namespace clew::knight::descent {

void add_hazards(render::Scene& scene, render::Art& art, const Sight& sight, std::vector<stage::Light>& lights);

}  // namespace clew::knight::descent
