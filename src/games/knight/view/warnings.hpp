// The marks on the floor that show where a blow will fall, and when.
#pragma once

#include "games/knight/view/look.hpp"

namespace clew::knight {

/// For an enemy that is winding up.
void mark_attack(render::Scene& scene, render::Art& art, const Sight& sight, const Enemy& enemy);
/// `charge` runs from 0 to 1, when it bursts.
void mark_blast(render::Scene& scene, render::Art& art, const Floor& floor, Tile centre, float charge);

}  // namespace clew::knight
