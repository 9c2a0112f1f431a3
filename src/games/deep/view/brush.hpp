// What the things in the water are drawn with: the canvas in blocks, a sheet of pictures, and this frame's light.
#pragma once

#include <string>
#include <string_view>

#include "maze/tile.hpp"
#include "render/canvas/spine.hpp"
#include "render/graphics.hpp"
#include "stage/lighting/flat_light.hpp"
#include "stage/view/places.hpp"

namespace clew::deep {

constexpr std::string_view creature_sheet = "games/deep/creatures#";
constexpr std::string_view reef_sheet = "games/deep/reef#";

inline maze::Tile block_at(Vec2 place) {
  return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

struct Brush {
  render::Graphics& graphics;
  const stage::FlatLight& light;
  std::string_view sheet;
  float time = 0;

  render::Canvas& canvas() const { return graphics.canvas(); }
  render::Picture picture(std::string_view name) const { return graphics.art.picture(std::string(sheet).append(name)); }

  /// The tint of a thing that has no light of its own. In the dark it is not there at all.
  Colour lit(Vec2 at) const {
    const Vec3 light_here = light.at(at) * graphics.brightness;
    const float most = std::max({light_here.r, light_here.g, light_here.b});
    return {glm::min(glm::sqrt(glm::mix(light_here, Vec3(most), 0.3F)), 1.F), saturate(most * 7)};
  }

  void stamp(std::string_view name, Vec2 at, float size, Colour tint, float heading = 0) const {
    if (tint.a > 0) canvas().icon(picture(name), at, size, tint, heading);
  }
  /// Adds light to what is already drawn.
  void shine(std::string_view name, Vec2 at, float size, Colour tint, float heading = 0) const {
    const auto saved = canvas().save();
    canvas().blend(render::Blend::add);
    stamp(name, at, size, tint, heading);
  }
  void glow(Vec2 at, float size, Colour tint) const { shine("glow", at, size, tint); }

  void bend(std::string_view name, const render::Joints& joints, float width, Colour tint) const {
    draw_bent(canvas(), picture(name), joints, width, [&](Vec2 /*at*/) { return tint; });
  }
  void bend_lit(std::string_view name, const render::Joints& joints, float width) const {
    draw_bent(canvas(), picture(name), joints, width, [&](Vec2 at) { return lit(at); });
  }

  /// A fin or a flipper on each side of a body. `root` is to the right and forward of `at`.
  void pair(std::string_view name, Vec2 at, float heading, Vec2 root, float size, float spread) const {
    for (const float side : {-1.F, 1.F}) {
      const auto saved = canvas().save();
      canvas().translate(at);
      canvas().rotate(heading);
      canvas().scale({side, 1});
      stamp(name, {root.x, -root.y}, size, lit(at), spread);
    }
  }
};

}  // namespace clew::deep
