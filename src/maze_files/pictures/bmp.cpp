// BMP, through stb_image, which trusts a header more than a stranger's file deserves.
#include <stb_image.h>

#include <cstdlib>
#include <memory>

#include "maze_files/pictures/pixels.hpp"

namespace clew::maze_files {
namespace {

/// The file's header, and the shortest of those that Windows writes after it.
constexpr size_t bmp_header_size = 54;
constexpr int32_t largest_bmp_info = 124;

int32_t number_at(std::string_view bytes, size_t at, size_t size = 4) {
  uint32_t number = 0;
  for (size_t place = 0; place < size; ++place)
    number |= uint32_t{static_cast<uint8_t>(bytes[at + place])} << 8 * place;
  return static_cast<int32_t>(number);
}

}  // namespace

Pixels decode_bmp(std::string_view bytes) {
  if (bytes.size() < bmp_header_size) throw damaged_picture("it has no whole header");
  const int64_t offset = number_at(bytes, 10);
  const int32_t info_size = number_at(bytes, 14);
  const int64_t depth = number_at(bytes, 28, 2);
  const int32_t compression = number_at(bytes, 30);
  constexpr int32_t bit_fields = 3;
  require(info_size >= 40 && info_size <= largest_bmp_info && (compression == 0 || compression == bit_fields),
          "a compressed or OS/2 BMP cannot be read: save it as PNG");
  Pixels pixels = blank_picture(number_at(bytes, 18), std::abs(int64_t{number_at(bytes, 22)}));
  const int64_t row_size = (pixels.width * depth + 31) / 32 * 4;
  if (offset < 14 + info_size || offset + row_size * pixels.height > std::ssize(bytes))
    throw damaged_picture("its pixels run past the end of the file");

  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> read(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                            &height, nullptr, STBI_rgb_alpha),
      stbi_image_free);
  if (!read || width != pixels.width || height != pixels.height) throw damaged_picture("it is no BMP of a known kind");
  const stbi_uc* from = read.get();
  for (Colour& pixel : pixels.cells) {
    if (from[3] >= 128) pixel = {from[0], from[1], from[2]};
    from += STBI_rgb_alpha;
  }
  return pixels;
}

}  // namespace clew::maze_files
