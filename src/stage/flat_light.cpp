#include "stage/flat_light.hpp"
#include "stage/places.hpp"

namespace clew::stage {
namespace {

using maze::Area;
using maze::Tile;

constexpr int fine = FlatLight::texels_per_block;
/// The share of its light that a texel of rock hands on, and what it loses besides.
constexpr float soak_share = 0.86F;
constexpr float soak_loss = 0.012F;
constexpr float too_faint = 0.003F;

Tile nearest(Vec2 place) { return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))}; }
float squared(Vec2 offset) { return glm::dot(offset, offset); }

/// Bright at the heart, then a long shoulder that ends at the reach. `far` is the square of the share of the reach.
Vec3 light_at(const Lamp& lamp, float far) {
  const float left = std::max(1 - far, 0.F);
  const Vec3 colour =
      glm::mix(Vec3(lamp.far_colour.value_or(lamp.colour)), Vec3(lamp.colour), 1 / (1 + far * (2 + 60 * far)));
  return colour * (lamp.colour.a * left * (0.3F + 0.25F * left + 0.45F / (1 + 22 * far)));
}

}  // namespace

Vec2 FlatLight::to_texels(Vec2 place) const {
  return (place - Vec2(blocks_.x, blocks_.y) + 0.5F) * static_cast<float>(fine) - 0.5F;
}

void FlatLight::mark_rock() {
  rock_ = maze::Grid<uint8_t>::filled(blocks_.w * fine, blocks_.h * fine);
  for (const Tile block : blocks_) {
    const Area texels = texels_of(block);
    if (!is_open(walls_, block)) {
      for (const Tile texel : texels) rock_[texel] = 1;
      continue;
    }
    // Two walls that meet only at their corners must let nothing slip between them.
    for (const Tile corner : Area{0, 0, 2, 2}) {
      const Tile way{2 * corner.x - 1, 2 * corner.y - 1};
      if (is_open(walls_, block + Tile{way.x, 0}) || is_open(walls_, block + Tile{0, way.y})) continue;
      rock_[{texels.x + corner.x * (fine - 1), texels.y + corner.y * (fine - 1)}] = 1;
    }
  }
}

Area FlatLight::texels_of(Tile block) const {
  return {(block.x - blocks_.x) * fine, (block.y - blocks_.y) * fine, fine, fine};
}

void FlatLight::begin(Rect window) {
  const Tile corner = nearest(window.at(0, 0));
  const Area blocks{corner.x, corner.y, static_cast<int>(window.w) + 2, static_cast<int>(window.h) + 2};
  if (blocks != blocks_) {
    blocks_ = blocks;
    mark_rock();
    clear_ = maze::Grid<float>::like(rock_);
    sums_ = maze::Grid<Vec3>::like(rock_);
  }
  std::ranges::fill(sums_.cells, Vec3(0));
}

// Ring by ring, each texel takes its share from the two texels of the last ring that lie towards the light. That costs
// the same for any number of walls, and the mixing is what softens a shadow as it lengthens.
Area FlatLight::trace(Vec2 from, float reach) {
  const Tile heart = nearest(from);
  const Area all = clear_.area();
  if (!all.contains(heart)) return {};
  const int rings = static_cast<int>(reach) + 1;
  const Area square = Area::around(heart, rings).clipped(all);
  const auto side = [&](int ring, int sign, bool upright) {
    const auto turn = [&](Tile texel) { return upright ? texel : Tile{texel.y, texel.x}; };
    const Tile middle = turn(heart);
    const Tile size = turn({all.w, all.h});
    const Vec2 source = upright ? from : Vec2(from.y, from.x);
    const int line = middle.x + sign * ring;
    if (line < 0 || line >= size.x) return;
    const float lean = 1 / std::max(std::abs(line - source.x), 1.F);
    const int first = std::max(middle.y - ring + 1, 0);
    const int last = std::min(middle.y + ring - 1, size.y - 1);
    for (int across = std::max(middle.y - ring, 0); across <= std::min(middle.y + ring, size.y - 1); ++across) {
      const Tile texel = turn({line, across});
      if (rock_[texel] != 0) {
        clear_[texel] = 0;
        continue;
      }
      const float before = std::clamp<float>(across - (across - source.y) * lean, first, last);
      const int low = static_cast<int>(before);
      clear_[texel] = glm::mix(clear_[turn({line - sign, low})], clear_[turn({line - sign, std::min(low + 1, last)})],
                               before - low);
    }
  };
  clear_[heart] = 1;
  for (int ring = 1; ring <= rings; ++ring) {
    for (const int sign : {-1, 1}) {
      side(ring, sign, true);
      side(ring, sign, false);
    }
  }
  return square;
}

void FlatLight::shine(const Lamp& lamp) {
  if (lamp.colour.a <= 0 || lamp.reach <= 0) return;
  const Vec2 from = to_texels(lamp.at);
  const float reach = lamp.reach * fine;
  const float per_reach = 1 / (reach * reach);
  for (const Tile texel : trace(from, reach)) {
    if (clear_[texel] > too_faint)
      sums_[texel] += light_at(lamp, squared(place_of(texel) - from) * per_reach) * clear_[texel];
  }
}

void FlatLight::keep_in_sight(Vec2 eye, float reach, float overlook) {
  const Vec2 from = to_texels(eye);
  const Area traced = trace(from, reach * fine);
  for (const Tile texel : sums_.area()) {
    if (sums_[texel] == Vec3(0)) continue;
    const float far = glm::distance(place_of(texel), from) / fine;
    // A half-shadow is let through whole, or the eye's own light would be shaded twice.
    const float seen = traced.contains(texel) ? saturate(3 * clear_[texel]) * saturate(reach - far) : 0;
    sums_[texel] *= std::max(seen, saturate(overlook - far));
  }
}

void FlatLight::flood(const Lamp& lamp) {
  if (lamp.colour.a <= 0 || lamp.reach <= 0) return;
  const Vec2 from = to_texels(lamp.at);
  const float reach = lamp.reach * fine;
  for (const Tile texel : Area::around(nearest(from), static_cast<int>(reach) + 1).clipped(sums_.area())) {
    sums_[texel] += light_at(lamp, squared(place_of(texel) - from) / (reach * reach));
  }
}

void FlatLight::soak_towards(maze::Direction way) {
  const Tile ahead = step({}, way);
  const Tile beside{ahead.y, ahead.x};
  const bool upright = ahead.x == 0;
  const bool backwards = ahead.x + ahead.y < 0;
  const int lines = upright ? sums_.height : sums_.width;
  const int length = upright ? sums_.width : sums_.height;
  for (int count = 1; count < lines; ++count) {
    const int line = backwards ? lines - 1 - count : count;
    for (int across = 1; across + 1 < length; ++across) {
      const Tile texel = upright ? Tile{across, line} : Tile{line, across};
      if (rock_[texel] == 0) continue;
      const Tile behind = texel - ahead;
      const Vec3 handed = (sums_[behind - beside] + sums_[behind] + sums_[behind + beside]) * (soak_share / 3);
      sums_[texel] = glm::max(sums_[texel], handed - soak_loss);
    }
  }
}

void FlatLight::soak() {
  for (const maze::Direction way : maze::directions) soak_towards(way);
}

Vec3 FlatLight::at(Vec2 place) const {
  const Vec2 exact = to_texels(place);
  const Tile low = nearest(glm::floor(exact));
  const Vec2 share = exact - place_of(low);
  const auto row = [&](int y) {
    return glm::mix(sums_.at_or({low.x, y}, Vec3(0)), sums_.at_or({low.x + 1, y}, Vec3(0)), share.x);
  };
  return glm::mix(row(low.y), row(low.y + 1), share.y);
}

bool FlatLight::is_dark(Tile block) const {
  for (const Tile texel : texels_of(block).clipped(sums_.area())) {
    if (sums_[texel].r + sums_[texel].g + sums_[texel].b > too_faint) return false;
  }
  return true;
}

const render::Texture& FlatLight::upload() {
  const Pixels size(sums_.width, sums_.height);
  if (size != texture_.size()) {
    texture_ = render::Texture(size);
    image_ = render::Image::filled(size);
  }
  std::ranges::transform(sums_.cells, image_.texels.begin(), [](Vec3 sum) {
    return sum == Vec3(0) ? render::Texel(0) : render::to_texel({glm::sqrt(sum / brightest), 1});
  });
  texture_.update({0, 0}, image_);
  return texture_;
}

Vec4 FlatLight::mapping() const {
  const Vec2 scale = 1.F / Vec2(blocks_.w, blocks_.h);
  return {scale, (0.5F - Vec2(blocks_.x, blocks_.y)) * scale};
}

}  // namespace clew::stage
