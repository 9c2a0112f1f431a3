// Flames, halos, sparks and dust. Each is a function of the time alone, so that none can linger and mark a chest.
#pragma once

#include "games/chests/view/depths.hpp"
#include "stage/lighting/light_look.hpp"

namespace clew::chests {

/// Specks that rise, each over and over.
struct Plume {
  render::PictureName picture;
  int count = 1;
  float size = 0, spread = 0, rise = 0, seconds = 1;
  CLEW_FIELDS(picture, count, size, spread, rise, seconds)
};

struct GlowLooks {
  stage::LightLook landmark_light, sconce_light, grate_light, key_light, mimic_light, exit_light;
  std::vector<float> exit_strengths;
  Plume embers, exit_sparks, key_sparks, stale_air, beacon_sparks;
  CLEW_FIELDS(landmark_light, sconce_light, grate_light, key_light, mimic_light, exit_light, exit_strengths, embers,
              exit_sparks, key_sparks, stale_air, beacon_sparks)
};

inline const render::Looks<GlowLooks> glow_looks{"games/chests/looks/glows.toml"};

struct Glows {
  render::Art& art;
  render::Scene& scene;

  void halo(Vec3 at, float size, Colour colour) const;
  /// Light that falls from `top` to the floor.
  void shaft(Vec3 top, Colour colour) const;
  void plume(const Plume& plume, Vec3 from, Colour colour) const;
  /// `at` is its root.
  void flame(Vec3 at, float height, Colour colour) const;
  /// What hangs in the air of one block, as far as the torch lights it.
  void dust(Tile tile, const Motes& motes) const;
};

}  // namespace clew::chests
