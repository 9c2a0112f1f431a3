#include "stage/lighting/sun_shade.hpp"

#include <utility>

namespace clew::stage {
namespace {

using maze::Area;
using maze::Tile;

constexpr int shade_texels_per_block = 12;
constexpr float penumbra = 0.06F;
constexpr float least_slant_change = 0.016F;
/// A sun that creeps has its stamps made again over this many frames. One that moves further has them all at once.
constexpr size_t frames_to_restamp = 8;
constexpr float most_slant_creep = 0.04F;
/// The floor is darker by `foot_shade` beside a solid, fading out over `foot_reach`.
constexpr float foot_shade = 0.3F;
constexpr float foot_reach = 0.42F;
/// What rises less than this above the ledge casts nothing on it.
constexpr float ledge_clearance = 0.2F;

Tile texel_at(Vec2 place) {
  const Pixels texel(glm::round(place * float{shade_texels_per_block}));
  return {texel.x, texel.y};
}

/// Negative inside.
float distance_to(const Solid& solid, Vec2 place, float height) {
  const Vec2 half = solid.half_size * glm::mix(1.F, solid.taper, progress(height, solid.bottom, solid.top));
  if (solid.round) return glm::length(place) - half.x;
  const Vec2 beyond = glm::abs(place) - half;
  return glm::length(glm::max(beyond, 0.F)) + std::min(std::max(beyond.x, beyond.y), 0.F);
}

/// The share of the sun that passes the solid's part above `lowest`, to a place at the height of `level`.
float sun_past(const Solid& solid, Vec2 place, Vec2 slant, float level, float lowest) {
  constexpr int slices = 14;
  const float bottom = std::max(solid.bottom, lowest);
  if (bottom >= solid.top) return 1;
  // One slice is at most this much nearer than the last, so those that are sure to be too far are passed over.
  const float most_gain =
      (glm::length(slant) * (solid.top - bottom) + glm::length(solid.half_size) * std::abs(1 - solid.taper)) / slices;
  float nearest = penumbra;
  for (float slice = 0; slice <= slices && nearest > -penumbra;) {
    const float height = glm::mix(bottom, solid.top, slice / slices);
    const float distance = distance_to(solid, place - slant * (height - level), height);
    nearest = std::min(nearest, distance);
    slice += 1 + std::floor((distance - nearest) / std::max(most_gain, least_slant_change));
  }
  return progress(nearest, -penumbra, penumbra);
}

}  // namespace

SunShade::SunShade(int reach, float ledge)
    : reach_(reach),
      ledge_(ledge),
      image_(render::Image::filled(Pixels((2 * reach + 1) * shade_texels_per_block))),
      texture_(image_.size) {}

void SunShade::set_casters(std::vector<Caster> casters) {
  casters_ = std::move(casters);
  window_ = {};
}

SunShade::Stamp SunShade::make_stamp(const Solid& solid) const {
  const Vec2 margin = solid.half_size + foot_reach;
  const Tile low = texel_at(glm::min(slant_ * solid.top, 0.F) - margin);
  const Tile high = texel_at(glm::max(slant_ * solid.top, 0.F) + margin);
  Stamp stamp{solid, {low.x, low.y, high.x - low.x, high.y - low.y}};
  for (const Tile texel : stamp.texels) {
    const Vec2 place = (Vec2(texel.x, texel.y) + 0.5F) / float{shade_texels_per_block};
    const float nearness = solid.bottom > 0 ? 0 : 1 - progress(distance_to(solid, place, 0), 0, foot_reach);
    stamp.shade.push_back(render::to_texel({sun_past(solid, place, slant_, 0, 0),
                                            sun_past(solid, place, slant_, ledge_, ledge_ + ledge_clearance), 1,
                                            1 - foot_shade * nearness * nearness}));
  }
  return stamp;
}

const SunShade::Stamp& SunShade::stamp_of(const Solid& solid) {
  const auto found = std::ranges::find(stamps_, solid, &Stamp::solid);
  return found != stamps_.end() ? *found : stamps_.emplace_back(make_stamp(solid));
}

bool SunShade::follow_sun(Vec2 slant) {
  const float moved = glm::distance(slant, slant_);
  if (moved > most_slant_creep) {
    slant_ = slant;
    stamps_.clear();
    stale_stamps_ = 0;
    return true;
  }
  if (stale_stamps_ == 0) {
    if (moved <= least_slant_change) return false;
    slant_ = slant;
    stale_stamps_ = stamps_.size();
  }
  for (size_t left = std::min(stale_stamps_, stamps_.size() / frames_to_restamp + 1); left > 0; --left) {
    Stamp& stamp = stamps_[--stale_stamps_];
    stamp = make_stamp(stamp.solid);
  }
  return stale_stamps_ == 0;
}

void SunShade::press(const Stamp& stamp, Tile at) {
  const Area covered{stamp.texels.x + at.x, stamp.texels.y + at.y, stamp.texels.w, stamp.texels.h};
  const Area both = covered.clipped(window_);
  for (int y = both.y; y < both.y + both.h && both.w > 0; ++y) {
    const render::Texel* from = &stamp.shade[(y - covered.y) * covered.w + both.x - covered.x];
    render::Texel* to = &image_.at(both.x - window_.x, y - window_.y);
    for (int x = 0; x < both.w; ++x) to[x] = glm::min(to[x], from[x]);
  }
}

render::LightMap SunShade::update(Vec2 centre, Vec3 to_sun) {
  const Vec2 corner = glm::round(centre) - (static_cast<float>(reach_) + 0.5F);
  const Area window{texel_at(corner).x, texel_at(corner).y, image_.size.x, image_.size.y};
  const bool sun_moved = follow_sun(-from_above(to_sun) / to_sun.y);
  if (std::exchange(window_, window) != window || sun_moved) {
    std::ranges::fill(image_.texels, render::Texel(255));
    for (const Caster& caster : casters_) press(stamp_of(caster.solid), texel_at(caster.at));
    texture_.update({0, 0}, image_);
  }
  const auto side = static_cast<float>(2 * reach_ + 1);
  return {.texture = &texture_, .area = {corner.x, corner.y, side, side}, .shade_ledge = ledge_};
}

}  // namespace clew::stage
