// Pixels in memory: red, green, blue and alpha bytes, from the top row down.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "render/math.hpp"

namespace clew::render {

using Texel = glm::vec<4, uint8_t>;

struct Image {
  Pixels size{};
  std::vector<Texel> texels;

  static Image filled(Pixels size, Texel texel = Texel(0)) {
    return {size, std::vector<Texel>(static_cast<size_t>(size.x) * size.y, texel)};
  }

  Texel& at(int x, int y) { return texels[static_cast<size_t>(y) * size.x + x]; }
  const Texel& at(int x, int y) const { return texels[static_cast<size_t>(y) * size.x + x]; }
  Image cropped(Pixels corner, Pixels wanted) const;
  /// Each pixel the mean of four, as the next mipmap is. An odd last row or column is dropped.
  Image halved() const;

  bool operator==(const Image&) const = default;
};

inline Texel to_texel(Colour colour) { return Texel(glm::clamp(colour, 0.F, 1.F) * 255.F + 0.5F); }

/// For Clew's own pictures only: the decoder is not made for strangers' files. The colours come multiplied by alpha.
Image decode_png(std::string_view bytes);

/// Without its alpha.
std::string encode_png(const Image& image);

}  // namespace clew::render
