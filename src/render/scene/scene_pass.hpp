// Draws a Scene into a layer.
#pragma once

#include "render/gl/layer.hpp"
#include "render/scene/scene.hpp"

namespace clew::render {

class ScenePass {
 public:
  struct Manner {
    bool top_tier = false;
    /// 1 is as designed.
    float brightness = 1;
    bool can_be_rimmed = false;
  };

  ScenePass(Programs& programs, bool software);

  /// Says whether its models were left with no outlines, for `draw_rims` to give them.
  bool draw(const Scene& scene, const Layer& target, Manner manner);
  void forget() {
    ball_ = {};
    crowd_ = {};
    posed_ = {};
  }

 private:
  struct Viewport;

  /// The shaders' `Frame` block.
  struct Uniforms {
    Mat4 view_projection;
    Mat4 to_shadow;
    Vec4 eye, sky, ground, to_sun, sun, rim, fog_colour, fog, light_area;
  };

  void upload(const Uniforms& uniforms) const;
  void pose_crowd(const Viewport& viewport);
  void draw_solids(const Viewport& viewport, std::string_view defines);
  void draw_surfaces(const Viewport& viewport, std::string_view defines);
  void draw_ghosts(const Viewport& viewport, std::string_view defines);
  void draw_bubbles(const Scene& scene);
  void draw_sprites(const Scene& scene);
  const Program& use(std::string_view shader, const std::string& defines, const Scene& scene);

  Programs& programs_;
  bool software_;
  Handle uniform_buffer_{Handle::Kind::buffer};
  Texture no_lights_;
  Layer shadow_map_;
  Mesh ball_;
  Geometry posed_;
  Mesh crowd_;
  Stream stream_;
  std::vector<Corner> corners_;
};

}  // namespace clew::render
