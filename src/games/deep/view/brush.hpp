// What the things in the water are drawn with: the canvas in blocks, and this frame's light.
#pragma once

#include <algorithm>
#include <cmath>

#include "games/deep/view/habitat.hpp"
#include "render/canvas/spine.hpp"
#include "render/graphics.hpp"
#include "render/looks/drawing.hpp"
#include "stage/lighting/flat_light.hpp"
#include "stage/view/places.hpp"

namespace clew::deep {

inline maze::Tile block_at(Vec2 place) {
  return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))};
}

/// The world's pixels a block, where this many blocks span the shorter side of the canvas.
inline float sharpness_of(render::Graphics& graphics, float blocks_in_view) {
  const Vec2 pixels = graphics.canvas().size_in_pixels();
  return std::min(pixels.x, pixels.y) * graphics.detail.scale / blocks_in_view;
}

/// A picture that is bent along a line of joints.
struct Strand {
  static constexpr bool has_defaults = true;

  render::PictureName picture;
  render::Measure width;
  render::Paint colour;
  render::Measure opacity{1};
  CLEW_FIELDS(picture, width, colour, opacity)
};

/// The waves that run down a body: see `Spine::rippled`.
struct Ripple {
  render::Measure height;
  float waves = 0;
  CLEW_FIELDS(height, waves)

  render::Joints along(const render::Spine& spine, float phase, render::Inputs inputs = {}) const {
    return spine.rippled(height(inputs), waves, phase);
  }
};

/// An arm or a frond: see `render::limb`. It points `turn` away from the heading that it is given.
struct Limb {
  static constexpr bool has_defaults = true;

  render::Measure turn, length, curl, sway, phase;
  CLEW_FIELDS(turn, length, curl, sway, phase)

  render::Joints from(Vec2 root, float heading, render::Inputs inputs) const {
    return render::limb(root, heading + turn(inputs), length(inputs), curl(inputs), sway(inputs), phase(inputs));
  }
};

struct Brush {
  render::Graphics& graphics;
  const stage::FlatLight& light;
  const Habitat& habitat;
  float time = 0;

  render::Canvas& canvas() const { return graphics.canvas(); }

  /// The tint of a thing that has no light of its own. In the dark it is not there at all.
  Colour lit(Vec2 at) const {
    const Vec3 light_here = light.at(at) * graphics.brightness;
    const float most = std::max({light_here.r, light_here.g, light_here.b});
    return {glm::min(glm::sqrt(glm::mix(light_here, Vec3(most), 0.3F)), 1.F), saturate(most * 7)};
  }

  render::Picture picture(const Strand& strand) const { return graphics.art.picture(strand.picture); }

  void draw(const render::Drawing& drawing, Vec2 at, float heading, render::Inputs inputs = {}) const {
    drawing.draw(canvas(), graphics.art, at, heading, inputs);
  }
  /// Until the canvas is restored, what lies round `at` is shorter along `heading` and wider across it.
  void squash(Vec2 at, float heading, float share) const {
    canvas().translate(at);
    canvas().rotate(heading);
    canvas().scale({1 + share, 1 - share});
    canvas().rotate(-heading);
    canvas().translate(-at);
  }

  void bend(const Strand& strand, const render::Joints& joints, render::Inputs inputs = {}) const {
    const Colour tint = faded(strand.colour(inputs), strand.opacity(inputs));
    draw_bent(canvas(), picture(strand), joints, strand.width(inputs), [&](Vec2 /*at*/) { return tint; });
  }
  void bend_lit(const Strand& strand, const render::Joints& joints) const {
    draw_bent(canvas(), picture(strand), joints, strand.width({}), [&](Vec2 at) { return lit(at); });
  }
};

}  // namespace clew::deep
