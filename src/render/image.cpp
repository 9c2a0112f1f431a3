#include "render/image.hpp"

#include <png.h>
#include <stb_image_write.h>

#include <bit>

#include "core/error.hpp"

namespace clew::render {

Image Image::cropped(Pixels corner, Pixels wanted) const {
  Image part = filled(wanted);
  for (int y = 0; y < wanted.y; ++y) std::copy_n(&at(corner.x, corner.y + y), wanted.x, &part.at(0, y));
  return part;
}

Image Image::halved() const {
  Image half = filled(glm::max(size / 2, 1));
  const Pixels next = glm::min(size - 1, 1);
  for (int y = 0; y < half.size.y; ++y) {
    for (int x = 0; x < half.size.x; ++x) {
      // Red and blue are summed together in one word, and green and alpha in another.
      constexpr uint32_t lanes = 0x00FF00FF;
      uint32_t even = 0x00020002;
      uint32_t odd = even;
      for (const Pixels by : {Pixels(0), Pixels(next.x, 0), Pixels(0, next.y), next}) {
        const auto word = std::bit_cast<uint32_t>(at(2 * x + by.x, 2 * y + by.y));
        even += word & lanes;
        odd += word >> 8 & lanes;
      }
      half.at(x, y) = std::bit_cast<Texel>((even >> 2 & lanes) | (odd >> 2 & lanes) << 8);
    }
  }
  return half;
}

Image decode_png(std::string_view bytes) {
  png_image png{.version = PNG_IMAGE_VERSION};
  require(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0, "the picture is broken");
  png.format = PNG_FORMAT_RGBA;
  Image image = Image::filled(Pixels(png.width, png.height));
  require(png_image_finish_read(&png, nullptr, image.texels.data(), 0, nullptr) != 0, "the picture is broken");
  for (Texel& texel : image.texels) {
    const int alpha = texel.a;
    if (alpha == 0) texel = Texel(0);
    if (alpha == 0 || alpha == 255) continue;
    texel = Texel((texel.r * alpha + 127) / 255, (texel.g * alpha + 127) / 255, (texel.b * alpha + 127) / 255, alpha);
  }
  return image;
}

std::string encode_png(const Image& image) {
  std::vector<uint8_t> opaque;
  opaque.reserve(image.texels.size() * 3);
  for (const Texel texel : image.texels) opaque.insert(opaque.end(), {texel.r, texel.g, texel.b});
  std::string bytes;
  const auto append = [](void* to, void* data, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), count);
  };
  stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 3, opaque.data(), 0);
  return bytes;
}

}  // namespace clew::render
