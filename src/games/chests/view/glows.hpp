// Flames, halos, sparks and dust. Each is a function of the time alone, so that none can linger and mark a chest.
#pragma once

#include "games/chests/view/depths.hpp"

namespace clew::chests {

/// Specks that rise, each over and over.
struct Plume {
  std::string_view picture = "sprites#glow";
  int count = 8;
  float size = 0.03F;
  /// How far from the middle they start, and how high they get.
  float spread = 0.1F;
  float rise = 0.4F;
  float seconds = 1;
};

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
