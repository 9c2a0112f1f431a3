#include "stage/lighting/flat_light.hpp"

#include <bit>

#include "stage/view/places.hpp"

namespace clew::stage {
namespace {

using maze::Area;
using maze::Tile;

/// Texels a block: in a picture with fewer pixels a block than `least_sharp`, and in any other. Neither is a power
/// of two, for a texture of such a width has a software renderer compile its shader again.
constexpr int coarse_texels = 9;
constexpr int fine_texels = 12;
constexpr float least_sharp = 64;
/// The share of its light that a block of rock hands on, and what it loses besides.
constexpr float soak_share = 0.164F;
constexpr float soak_loss = 0.144F;
/// In blocks. By then the brightest light is spent.
constexpr int deepest_soak = 2;
constexpr float too_faint = 0.003F;

Tile nearest(Vec2 place) { return {static_cast<int>(std::lround(place.x)), static_cast<int>(std::lround(place.y))}; }
float squared(Vec2 offset) { return glm::dot(offset, offset); }

/// Four floats that the processor works on at once.
using Lanes = float __attribute__((vector_size(sizeof(Vec4))));
using WholeLanes = int32_t __attribute__((vector_size(sizeof(Lanes))));
Lanes lanes_of(const Vec4& sum) { return std::bit_cast<Lanes>(sum); }

float strength(Vec4 sum) { return sum.r + sum.g + sum.b; }

/// The least area that holds both. The first may be empty.
Area covering(Area all, Area more) {
  if (all.w <= 0 || all.h <= 0) return more;
  const Tile low{std::min(all.x, more.x), std::min(all.y, more.y)};
  return {low.x, low.y, std::max(all.x + all.w, more.x + more.w) - low.x,
          std::max(all.y + all.h, more.y + more.h) - low.y};
}

/// A lamp's light over the texels: bright at the heart, then a long shoulder that ends at its reach.
class Glow {
 public:
  Glow(const Lamp& lamp, Vec2 heart, int fine)
      : heart_(heart),
        per_reach_(1 / (lamp.reach * fine)),
        near_(lanes_of(lamp.colour) * lamp.colour.a),
        far_(lanes_of(lamp.far_colour.value_or(lamp.colour)) * lamp.colour.a) {}

  void add_to(Vec4& sum, Tile texel, float share) const {
    const float far = squared((place_of(texel) - heart_) * per_reach_);
    if (far >= 1) return;
    const float left = 1 - far;
    const Lanes colour = far_ + (near_ - far_) * (1 / (1 + far * (2 + 60 * far)));
    sum = std::bit_cast<Vec4>(lanes_of(sum) + colour * (share * left * (0.3F + 0.25F * left + 0.45F / (1 + 22 * far))));
  }

 private:
  Vec2 heart_;
  float per_reach_;
  Lanes near_;
  Lanes far_;
};

}  // namespace

Vec2 FlatLight::to_texels(Vec2 place) const {
  return (place - Vec2(blocks_.x, blocks_.y) + 0.5F) * static_cast<float>(fine_) - 0.5F;
}

void FlatLight::mark_rock() {
  rock_ = maze::Grid<uint8_t>::filled(blocks_.w * fine_, blocks_.h * fine_);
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
      rock_[{texels.x + corner.x * (fine_ - 1), texels.y + corner.y * (fine_ - 1)}] = 1;
    }
  }
}

Area FlatLight::texels_of(Tile block) const {
  return {(block.x - blocks_.x) * fine_, (block.y - blocks_.y) * fine_, fine_, fine_};
}

void FlatLight::begin(Rect window, float sharpness) {
  const Tile corner = nearest(window.at(0, 0));
  const Area blocks{corner.x, corner.y, static_cast<int>(window.w) + 2, static_cast<int>(window.h) + 2};
  const int fine = sharpness < least_sharp ? coarse_texels : fine_texels;
  if (blocks != blocks_ || fine != fine_) {
    blocks_ = blocks;
    fine_ = fine;
    mark_rock();
    clear_ = maze::Grid<float>::like(rock_);
    sums_ = maze::Grid<Vec4>::like(rock_);
  }
  std::ranges::fill(sums_.cells, Vec4(0));
  lit_ = {};
}

// Ring by ring, each texel takes its share from the two texels of the last ring that lie towards the light. That costs
// the same for any number of walls, and the mixing is what softens a shadow as it lengthens.
Area FlatLight::trace(Vec2 from, float reach) {
  const Tile heart = nearest(from);
  const Area all = clear_.area();
  if (!all.contains(heart)) return {};
  const int rings = static_cast<int>(reach) + 1;
  bool open = true;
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
    // Along the ring's side, and from it to the last ring's.
    const ptrdiff_t beside = upright ? clear_.width : 1;
    const ptrdiff_t inwards = upright ? -sign : ptrdiff_t{-sign} * clear_.width;
    const size_t start = clear_.index(turn({line, 0}));
    const uint8_t* rock = &rock_.cells[start];
    float* clear = &clear_.cells[start];
    const int end = std::min(middle.y + ring, size.y - 1);
    for (int across = std::max(middle.y - ring, 0); across <= end; ++across) {
      float share = 0;
      if (rock[across * beside] == 0) {
        const float before = std::clamp<float>(across - (across - source.y) * lean, first, last);
        const int low = static_cast<int>(before);
        share =
            glm::mix(clear[inwards + low * beside], clear[inwards + std::min(low + 1, last) * beside], before - low);
      }
      clear[across * beside] = share;
      open = open || share > too_faint;
    }
  };
  clear_[heart] = 1;
  int ring = 0;
  // Once a whole ring is in shadow, so is all beyond it.
  while (ring < rings && std::exchange(open, false)) {
    ++ring;
    for (const int sign : {-1, 1}) {
      side(ring, sign, true);
      side(ring, sign, false);
    }
  }
  return Area::around(heart, ring).clipped(all);
}

void FlatLight::shine(const Lamp& lamp) {
  if (lamp.colour.a <= 0 || lamp.reach <= 0) return;
  const Vec2 from = to_texels(lamp.at);
  const Glow glow(lamp, from, fine_);
  const Area traced = trace(from, lamp.reach * fine_);
  if (traced.w > 0) lit_ = covering(lit_, traced);
  for (const Tile texel : traced) {
    if (clear_[texel] > too_faint) glow.add_to(sums_[texel], texel, clear_[texel]);
  }
}

void FlatLight::keep_in_sight(Vec2 eye, float reach, float overlook) {
  const Vec2 from = to_texels(eye);
  const Area traced = trace(from, reach * fine_);
  for (const Tile texel : lit_) {
    if (strength(sums_[texel]) == 0) continue;
    const float far = glm::distance(place_of(texel), from) / fine_;
    // A half-shadow is let through whole, or the eye's own light would be shaded twice.
    const float seen = traced.contains(texel) ? saturate(3 * clear_[texel]) * saturate(reach - far) : 0;
    sums_[texel] *= std::max(seen, saturate(overlook - far));
  }
}

void FlatLight::flood(const Lamp& lamp) {
  if (lamp.colour.a <= 0 || lamp.reach <= 0) return;
  const Vec2 from = to_texels(lamp.at);
  const Glow glow(lamp, from, fine_);
  for (const Tile texel : Area::around(nearest(from), static_cast<int>(lamp.reach * fine_) + 1).clipped(sums_.area()))
    glow.add_to(sums_[texel], texel, 1);
}

void FlatLight::soak_towards(maze::Direction way) {
  const Tile forward = step({}, way);
  const bool upright = forward.x == 0;
  const ptrdiff_t ahead = ptrdiff_t{forward.y} * sums_.width + forward.x;
  const ptrdiff_t beside = upright ? 1 : sums_.width;
  const Area within = lit_.grown(deepest_soak * fine_).clipped(sums_.area().grown(-1));
  if (within.w <= 0 || within.h <= 0) return;
  const Tile corner{forward.x < 0 ? within.x + within.w - 1 : within.x,
                    forward.y < 0 ? within.y + within.h - 1 : within.y};
  const float share = std::pow(soak_share, 1.F / fine_) / 3;
  const float loss = soak_loss / fine_;
  const int length = upright ? within.w : within.h;
  for (int line = 0; line < (upright ? within.h : within.w); ++line) {
    const ptrdiff_t first = static_cast<ptrdiff_t>(sums_.index(corner)) + line * ahead;
    const uint8_t* rock = rock_.cells.data() + first;
    Vec4* sum = sums_.cells.data() + first;
    for (ptrdiff_t at = 0; at < length * beside; at += beside) {
      if (rock[at] == 0) continue;
      const Vec4* behind = sum + at - ahead;
      const Lanes own = lanes_of(sum[at]);
      const Lanes handed = (lanes_of(behind[-beside]) + lanes_of(behind[0]) + lanes_of(behind[beside])) * share - loss;
      sum[at] = std::bit_cast<Vec4>(own > handed ? own : handed);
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
    return glm::mix(Vec3(sums_.at_or({low.x, y}, Vec4(0))), Vec3(sums_.at_or({low.x + 1, y}, Vec4(0))), share.x);
  };
  return glm::mix(row(low.y), row(low.y + 1), share.y);
}

bool FlatLight::is_dark(Tile block) const {
  for (const Tile texel : texels_of(block).clipped(sums_.area())) {
    if (strength(sums_[texel]) > too_faint) return false;
  }
  return true;
}

const render::Texture& FlatLight::upload() {
  const Pixels size(sums_.width, sums_.height);
  if (size != texture_.size()) {
    texture_ = render::Texture(size);
    image_ = render::Image::filled(size);
  }
  std::ranges::transform(sums_.cells, image_.texels.begin(), [](Vec4 sum) {
    if (strength(sum) == 0) return render::Texel(0);
    const Lanes share = lanes_of(sum) * (1 / brightest);
    Lanes root = share < 1 ? share : 1;
    for (int lane = 0; lane < 4; ++lane) root[lane] = std::sqrt(root[lane]);
    const auto level = __builtin_convertvector(root * 255 + 0.5F, WholeLanes);
    return render::Texel(level[0], level[1], level[2], 255);
  });
  texture_.update({0, 0}, image_);
  return texture_;
}

Vec4 FlatLight::mapping() const {
  const Vec2 scale = 1.F / Vec2(blocks_.w, blocks_.h);
  return {scale, (0.5F - Vec2(blocks_.x, blocks_.y)) * scale};
}

}  // namespace clew::stage
