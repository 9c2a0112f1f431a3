// Each day of the week has its own light, and something of its own on the wind. None of it touches the rules.
#pragma once

#include "games/guard/view/look.hpp"
#include "render/particles.hpp"

namespace clew::guard {

/// After the scene has been lit for the hour.
void tint_for_weather(render::Scene& scene, int32_t day);

/// Lets loose petals, leaves or dust round `focus`, and fireflies towards dusk.
void blow_weather(render::Particles& particles, const Sight& sight, Vec2 focus, float dt);

}  // namespace clew::guard
