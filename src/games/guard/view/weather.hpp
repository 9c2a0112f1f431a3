// Each day of the week has its own light, ground and ornaments, and something of its own on the wind. None of it
// touches the rules.
#pragma once

#include "games/guard/view/look.hpp"
#include "render/scene/particles.hpp"

namespace clew::guard {

struct Season {
  /// These multiply the light of the sun, and of the sky and the ground.
  Vec3 sun;
  Vec3 shade;
  /// What the wind carries.
  std::optional<render::Burst> drift;
  bool rains = false;
  /// These multiply the colours of the corridors' floor and of the grass.
  Vec3 earth;
  Vec3 grass;
  /// The corridors' tiles: four for the ground, the commonest first, and what is strewn among them.
  std::array<std::string_view, 4> ground;
  std::string_view litter;
  /// Models: what stands on some piers, what hangs over some walls, and the tree that grows among the cypresses.
  std::string_view ornament;
  std::string_view hanging;
  std::string_view tree;
  CLEW_FIELDS(sun, shade, drift, rains, earth, grass, ground, litter, ornament, hanging, tree)
};

const Season& season_of(int32_t day);

/// After the scene has been lit for the hour.
void tint_for_weather(render::Scene& scene, int32_t day);

/// Lets loose petals, leaves or dust round `focus`, and fireflies towards dusk.
void blow_weather(render::Particles& particles, const Sight& sight, Vec2 focus, float dt);

/// Nothing on a dry day. The scene must have its camera.
void add_rain(render::Scene& scene, render::Art& art, int32_t day);

}  // namespace clew::guard
