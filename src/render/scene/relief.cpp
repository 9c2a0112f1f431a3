#include "render/scene/relief.hpp"

namespace clew::render {
namespace {

constexpr int mid_grey = 128;
/// A grain's heights count for a quarter, which gives them finer steps than a byte has.
constexpr int tile_height_weight = 4;

uint8_t clamped_byte(int value) { return static_cast<uint8_t>(std::clamp(value, 0, 255)); }

}  // namespace

Image with_relief(Image tile, const Image& grain) {
  std::vector<int16_t> heights(tile.texels.size());
  for (size_t index = 0; index < heights.size(); ++index) {
    Texel& texel = tile.texels[index];
    const Texel speck = grain.texels[index];
    heights[index] = static_cast<int16_t>(texel.b * tile_height_weight + speck.b);
    texel.r = clamped_byte(texel.r * (speck.r + mid_grey) / 256);
    texel.g = clamped_byte(texel.g + speck.g - mid_grey);
  }
  const int width = tile.size.x;
  const int height = tile.size.y;
  const auto row = [&](int y) { return &heights[static_cast<size_t>((y + height) % height) * width]; };
  for (int y = 0; y < height; ++y) {
    const int16_t* above = row(y - 1);
    const int16_t* here = row(y);
    const int16_t* below = row(y + 1);
    for (int x = 0; x < width; ++x) {
      Texel& texel = tile.at(x, y);
      texel.b = clamped_byte(mid_grey + here[x > 0 ? x - 1 : width - 1] - here[x + 1 < width ? x + 1 : 0]);
      texel.a = clamped_byte(mid_grey + above[x] - below[x]);
    }
  }
  return tile;
}

}  // namespace clew::render
