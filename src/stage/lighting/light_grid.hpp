// Any number of coloured lights that walls block, summed into one small texture round the camera.
#pragma once

#include <span>
#include <vector>

#include "maze/walls.hpp"
#include "render/scene/scene.hpp"

namespace clew::stage {

struct Light {
  Vec2 at{};
  /// Its alpha is its strength, and may be above 1.
  Colour colour{1};
  float reach = 3;
  /// From 0 for a steady light to 1 for a guttering flame.
  float flicker = 0;
};

class LightGrid {
 public:
  /// `reach` is how far from the centre light is needed, in blocks. `corner_shade` darkens the floor beside walls.
  LightGrid(maze::Walls walls, int reach, float corner_shade = 0.4F);

  /// A light that never moves. What it falls on is worked out once, when it first comes near.
  void add_lamp(const Light& lamp) { lamps_.push_back({lamp}); }

  render::LightMap update(Vec2 centre, std::span<const Light> moving, float time);

 private:
  /// How much of a light reaches each texel of a square.
  struct Patch {
    maze::Area texels;
    std::vector<float> shares;
  };
  struct Lamp {
    Light light;
    Patch patch;
  };

  Patch shine(const Light& light) const;
  void add(const Patch& patch, Vec3 colour, const maze::Area& window);
  void shade_corners(const maze::Area& window);

  maze::Walls walls_;
  int reach_;
  float corner_shade_;
  std::vector<Lamp> lamps_;
  std::vector<Vec3> sums_;
  render::Image image_;
  render::Texture texture_;
  maze::Area shaded_window_;
};

}  // namespace clew::stage
