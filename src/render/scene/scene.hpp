// What a game wants drawn in 3D, in one frame.
#pragma once

#include <string_view>
#include <vector>

#include "render/gl/program.hpp"
#include "render/models/model.hpp"
#include "render/models/props.hpp"
#include "render/scene/camera.hpp"

namespace clew::render {

constexpr float usual_bloom = 0.55F;

struct Lighting {
  /// Light from all round: on what faces up, and on what faces down.
  Colour sky{0.5F};
  Colour ground{0.25F};
  /// Towards the sun. It gives figures their toon bands, and at the top tier it casts shadows.
  Vec3 to_sun{-0.4F, 0.8F, 0.45F};
  Colour sun{0.5F};
  /// Along the edges of figures.
  Colour rim{0};
};

/// By distance over the map from `centre`. What lies beyond `end` is not drawn.
struct Fog {
  Colour colour{0, 0, 0, 1};
  Vec2 centre{};
  float start = 30;
  float end = 40;
};

/// Coloured light over a part of the map, at half its strength, with how open each place is as alpha.
struct LightMap {
  const Texture* texture = nullptr;
  Rect area{0, 0, 1, 1};
  /// Above zero, its colours are no lamps: red is how much sun reaches the floor, and green how much reaches this
  /// height.
  float shade_ledge = 0;
};

struct Figure {
  const Model* model = nullptr;
  Mat4 place{1};
  Pose pose;
  /// Laid over its colours, by its alpha.
  Colour flash{0};
  /// Multiply the model's colours that are marked `dye 1` to `dye 3`.
  std::array<Colour, 3> dyes{Colour(1), Colour(1), Colour(1)};
  /// Below 1 it shows what is behind it, as a ghost does.
  float opacity = 1;
};

struct Sprite {
  Picture picture;
  Vec3 at{};
  Vec2 size{1};
  Colour colour{1};
  float angle = 0;
  /// Adds light where it would otherwise cover.
  bool glows = false;
  /// Lies on the ground where it would otherwise face the camera. `angle` is then a heading.
  bool lies_flat = false;
};

/// A see-through sphere that shows at its rim: a shout or a shield.
struct Bubble {
  Vec3 centre{};
  float radius = 1;
  Colour colour{1};
};

struct Scene {
  Camera camera;
  Lighting lighting;
  Fog fog;
  LightMap lights;
  /// How strongly bright things glow at the top tier. A sunlit scene, bright all over, wants little.
  float bloom = usual_bloom;
  /// In seconds, for shaders.
  float time = 0;

  /// Textured meshes, with the layers of `tiles`.
  std::vector<const Mesh*> surfaces;
  const Texture* tiles = nullptr;
  /// Everything is about as far off as the camera's target, and tiles are a unit wide. Below the top tier a software
  /// renderer then takes one mipmap for all tiles, and lights models at their vertices.
  bool seen_from_afar = false;
  /// Seen so, and small enough, its models may be `distant`, and get their outlines in the finished picture.
  bool may_be_rimmed = false;
  std::vector<const Props*> props;
  std::vector<Figure> figures;
  /// Opaque figures that are posed on the processor and drawn in one call. Keep their models small.
  std::vector<Figure> crowd;
  std::vector<Bubble> bubbles;
  /// Drawn in order, after all else.
  std::vector<Sprite> sprites;

  /// A game may bring shaders of its own, written as these are.
  std::string_view surface_shader = "shaders/surface.glsl";
  std::string_view figure_shader = "shaders/figure.glsl";
  ShaderInputs inputs;
};

}  // namespace clew::render
