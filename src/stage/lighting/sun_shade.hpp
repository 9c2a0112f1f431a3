// The sun's shadows without a shadow map: what stands still is stamped into one small texture round the camera.
#pragma once

#include <vector>

#include "maze/tile.hpp"
#include "render/scene/scene.hpp"

namespace clew::stage {

/// An upright box or cylinder, which may narrow towards its top.
struct Solid {
  Vec2 half_size{0.5F};
  float bottom = 0;
  float top = 1;
  /// Its size at the top, as a share of that at the bottom.
  float taper = 1;
  bool round = false;

  bool operator==(const Solid&) const = default;
};

struct Caster {
  Vec2 at{};
  Solid solid;
};

class SunShade {
 public:
  /// `reach` is how far from the centre shade is needed, in blocks. Shadows fall on the floor, and on a second level
  /// at the height of `ledge`: the tops of the walls.
  SunShade(int reach, float ledge);

  void set_casters(std::vector<Caster> casters);
  /// Does its work only when the centre has reached another block or the sun has moved.
  render::LightMap update(Vec2 centre, Vec3 to_sun);

 private:
  /// The shade of one solid that stands at texel (0, 0).
  struct Stamp {
    Solid solid;
    maze::Area texels;
    std::vector<render::Texel> shade;
  };

  Stamp make_stamp(const Solid& solid) const;
  const Stamp& stamp_of(const Solid& solid);
  /// True when the stamps have caught up with a sun that has moved.
  bool follow_sun(Vec2 slant);
  void press(const Stamp& stamp, maze::Tile at);

  int reach_;
  float ledge_;
  std::vector<Caster> casters_;
  std::vector<Stamp> stamps_;
  /// So many of the first were made for the slant before.
  size_t stale_stamps_ = 0;
  /// How far a shadow reaches for each block of height.
  Vec2 slant_{};
  maze::Area window_;
  render::Image image_;
  render::Texture texture_;
};

}  // namespace clew::stage
