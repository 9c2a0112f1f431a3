// What sways in the water: weed, glowing polyps, kelp, currents, and the anemone that is home.
#pragma once

#include "games/deep/rules/reef.hpp"
#include "games/deep/view/sea_floor.hpp"

namespace clew::deep {

/// Adds the light of home, and of the polyps that the fish is near enough to wake.
void light_garden(stage::FlatLight& light, const Reef& reef, const Habitat& habitat, Halo halo, float time);

/// `vigour` is 1 while the anemone can still heal.
void draw_garden(const Brush& brush, const Reef& reef, Halo halo, Vec2 fish, float vigour);

}  // namespace clew::deep
