#include "render/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <bit>
#include <cstring>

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
  Pixels size;
  int channels = 0;
  stbi_uc* decoded = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                           static_cast<int>(bytes.size()), &size.x, &size.y, &channels, sizeof(Texel));
  require(decoded != nullptr, "the picture is broken");
  Image image = Image::filled(size);
  std::memcpy(static_cast<void*>(image.texels.data()), decoded, image.texels.size() * sizeof(Texel));
  stbi_image_free(decoded);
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
