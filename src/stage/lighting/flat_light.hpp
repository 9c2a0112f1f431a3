// Coloured light for a maze seen from above: walls cast shadows that soften with distance, and catch the light on
// their rims. It is summed afresh for each frame, in the order of the calls below.
#pragma once

#include <optional>

#include "maze/walls.hpp"
#include "render/gl/texture.hpp"

namespace clew::stage {

struct Lamp {
  Vec2 at{};
  /// Its alpha is its strength, and may be above 1.
  Colour colour{1};
  float reach = 3;
  /// What it turns to with distance, as light does in water; its own colour if left out.
  std::optional<Colour> far_colour;
};

class FlatLight {
 public:
  /// The texture holds the square root of the light over this.
  static constexpr float brightest = 3;

  /// `walls` must outlive it.
  explicit FlatLight(const maze::Walls& walls) : walls_(walls) {}

  /// Starts in the dark, over at least `window`. `sharpness` is that of the picture, in pixels a block.
  void begin(Rect window, float sharpness);
  void shine(const Lamp& lamp);
  /// Puts out all light so far that an eye could not see. Within `overlook` blocks it sees over the walls.
  void keep_in_sight(Vec2 eye, float reach, float overlook = 0);
  /// Light from above, which no wall blocks.
  void flood(const Lamp& lamp);
  /// Lets the light soak from the water into the rock beside it, and never out of the other side.
  void soak();

  Vec3 at(Vec2 place) const;
  bool is_dark(maze::Tile block) const;

  const render::Texture& upload();
  /// A place times xy, plus zw, is its place in the texture.
  Vec4 mapping() const;

 private:
  /// Fills `clear_` with how clear the line is from `from` to each texel of a square round it, and gives the square.
  /// All within `reach` that lies outside the square is in shadow.
  maze::Area trace(Vec2 from, float reach);
  Vec2 to_texels(Vec2 place) const;
  maze::Area texels_of(maze::Tile block) const;
  void mark_rock();
  void soak_towards(maze::Direction way);

  const maze::Walls& walls_;
  maze::Area blocks_;
  /// Texels a block.
  int fine_ = 1;
  /// The fourth part is unused: a processor adds four at once.
  maze::Grid<Vec4> sums_;
  /// The texels that a lamp may have reached.
  maze::Area lit_;
  maze::Grid<uint8_t> rock_;
  maze::Grid<float> clear_;
  render::Image image_;
  render::Texture texture_;
};

}  // namespace clew::stage
