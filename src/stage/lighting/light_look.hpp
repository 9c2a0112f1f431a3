// A light as a look file describes it.
#pragma once

#include "render/looks/inputs.hpp"
#include "stage/lighting/light_grid.hpp"

namespace clew::stage {

struct LightLook {
  static constexpr bool has_defaults = true;

  render::Paint colour;
  render::Measure strength{1}, reach{1};
  float flicker = 0;
  CLEW_FIELDS(colour, strength, reach, flicker)

  Light at(Vec2 place, render::Inputs inputs = {}) const {
    return {place, faded(colour(inputs), strength(inputs)), reach(inputs), flicker};
  }
};

}  // namespace clew::stage
