#include "render/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include "core/error.hpp"

namespace clew::render {

Image Image::cropped(Pixels corner, Pixels wanted) const {
  Image part = filled(wanted);
  for (int y = 0; y < wanted.y; ++y) std::copy_n(&at(corner.x, corner.y + y), wanted.x, &part.at(0, y));
  return part;
}

Image decode_png(std::string_view bytes) {
  Pixels size;
  int channels = 0;
  stbi_uc* decoded = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                           static_cast<int>(bytes.size()), &size.x, &size.y, &channels, sizeof(Texel));
  require(decoded != nullptr, "the picture is broken");
  Image image = Image::filled(size);
  const stbi_uc* from = decoded;
  for (Texel& texel : image.texels) {
    const int alpha = from[3];
    texel = Texel((from[0] * alpha + 127) / 255, (from[1] * alpha + 127) / 255, (from[2] * alpha + 127) / 255, alpha);
    from += sizeof(Texel);
  }
  stbi_image_free(decoded);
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
