#include "stage/lighting/light_grid.hpp"

#include "maze/sight.hpp"

namespace clew::stage {
namespace {

using maze::Area;
using maze::Tile;

constexpr int texels_per_block = 4;
/// A wall's top takes this share of the light that falls on its face.
constexpr float on_walls = 0.55F;

Vec2 centre_of_texel(Tile texel) { return (Vec2(texel.x, texel.y) + 0.5F) / float{texels_per_block} - 0.5F; }
Tile block_of(Tile texel) { return {texel.x >> 2, texel.y >> 2}; }
Point to_point(Vec2 place) {
  return {{static_cast<int32_t>(place.x * Fixed::one)}, {static_cast<int32_t>(place.y * Fixed::one)}};
}

Area texels_round(const Light& light) {
  const Pixels centre(glm::floor((light.at + 0.5F) * float{texels_per_block}));
  return Area::around({centre.x, centre.y}, static_cast<int>(std::ceil(light.reach * texels_per_block)));
}

Vec3 colour_now(const Light& light, float time) {
  const auto channel = static_cast<uint32_t>(static_cast<int>(light.at.x * 7 + light.at.y * 131));
  const float waver = light.flicker == 0 ? 0 : wobble(time * 7, channel) * 0.3F * light.flicker;
  return Vec3(light.colour) * light.colour.a * (1 + waver);
}

}  // namespace

LightGrid::LightGrid(maze::Walls walls, int reach, float corner_shade)
    : walls_(std::move(walls)),
      reach_(reach),
      corner_shade_(corner_shade),
      image_(render::Image::filled(Pixels((2 * reach + 1) * texels_per_block))),
      texture_(image_.size) {}

LightGrid::Patch LightGrid::shine(const Light& light) const {
  Patch patch{texels_round(light)};
  patch.shares.reserve(static_cast<size_t>(patch.texels.w) * patch.texels.h);
  const Point from = to_point(light.at);
  for (const Tile texel : patch.texels) {
    const Vec2 place = centre_of_texel(texel);
    const float nearness = 1 - glm::distance(place, light.at) / light.reach;
    const bool lit = nearness > 0 && can_see(walls_, from, to_point(place));
    patch.shares.push_back(lit ? nearness * nearness * (is_open(walls_, block_of(texel)) ? 1 : on_walls) : 0);
  }
  return patch;
}

void LightGrid::add(const Patch& patch, Vec3 colour, const Area& window) {
  const Area both = patch.texels.clipped(window);
  for (int y = both.y; y < both.y + both.h && both.w > 0; ++y) {
    const float* share = &patch.shares[(y - patch.texels.y) * patch.texels.w + both.x - patch.texels.x];
    Vec3* sum = &sums_[(y - window.y) * window.w + both.x - window.x];
    for (int x = 0; x < both.w; ++x) sum[x] += colour * share[x];
  }
}

void LightGrid::shade_corners(const Area& window) {
  auto pixel = image_.texels.begin();
  for (const Tile texel : window) {
    // Each of the three blocks at the nearest corner shades a texel by how near it is.
    const Tile block = block_of(texel);
    const Vec2 offset = centre_of_texel(texel) - Vec2(block.x, block.y);
    const Tile side{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const Vec2 near = glm::abs(offset) * glm::abs(offset) * 6.F;
    const float beside = is_open(walls_, {block.x + side.x, block.y}) ? 0 : near.x;
    const float beyond = is_open(walls_, {block.x, block.y + side.y}) ? 0 : near.y;
    const float diagonal = is_open(walls_, block + side) ? 0 : near.x * near.y;
    const float shade = is_open(walls_, block) ? std::max(beside + beyond - beside * beyond / 2, diagonal) : 0;
    (pixel++)->a = static_cast<uint8_t>(255 * saturate(1 - corner_shade_ * shade));
  }
}

render::LightMap LightGrid::update(Vec2 centre, std::span<const Light> moving, float time) {
  const Area blocks = Area::around(maze::tile_at(to_point(centre)), reach_);
  const Area window{blocks.x * texels_per_block, blocks.y * texels_per_block, image_.size.x, image_.size.y};
  if (std::exchange(shaded_window_, window) != window) shade_corners(window);

  sums_.assign(image_.texels.size(), Vec3(0));
  for (Lamp& lamp : lamps_) {
    if (!texels_round(lamp.light).overlaps(window)) continue;
    if (lamp.patch.shares.empty()) lamp.patch = shine(lamp.light);
    add(lamp.patch, colour_now(lamp.light, time), window);
  }
  for (const Light& light : moving) {
    if (texels_round(light).overlaps(window)) add(shine(light), colour_now(light, time), window);
  }
  for (size_t index = 0; index < sums_.size(); ++index) {
    render::Texel& texel = image_.texels[index];
    texel = render::Texel(glm::min(sums_[index] * 127.5F, 255.F), texel.a);
  }
  texture_.update({0, 0}, image_);
  const Vec2 corner = Vec2(blocks.x, blocks.y) - 0.5F;
  return {&texture_, {corner.x, corner.y, static_cast<float>(blocks.w), static_cast<float>(blocks.h)}};
}

}  // namespace clew::stage
