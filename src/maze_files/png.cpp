#include "maze_files/png.hpp"

#include <fmt/core.h>
#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>

#include "core/error.hpp"
#include "maze_files/inks.hpp"

namespace clew::maze_files {
namespace {

using maze::Tile;
using Pixels = maze::Grid<Colour>;
static_assert(sizeof(Colour) == 3);

constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
/// The signature and the header chunk, which always comes first.
constexpr size_t header_size = 33;
constexpr int32_t screen_pixels = 1024;
constexpr int32_t largest_default_scale = 16;

std::string big_endian(uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

/// A text chunk with the size of a block. Without it, a maze whose walls and passages are all two blocks thick would
/// read back at half its size. libpng's simple interface has no text, so it is put straight after the header.
std::string scale_chunk(int32_t scale) {
  const std::string text = fmt::format("Pixels per block{}{}", '\0', scale);
  const std::string body = "tEXt" + text;
  const uLong check = crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
  return big_endian(static_cast<uint32_t>(text.size())) + body + big_endian(static_cast<uint32_t>(check));
}

/// libpng sets aside as much memory as a chunk claims before it finds that the file is shorter.
void check_chunk_lengths(std::string_view chunks) {
  // A length, a name and a check sum, of four bytes each.
  constexpr size_t frame = 12;
  while (chunks.size() >= 8 && chunks.substr(4, 4) != "IEND") {
    uint64_t length = frame;
    for (int place = 0; place < 4; ++place) length += uint64_t{static_cast<uint8_t>(chunks[place])} << (24 - 8 * place);
    require(length <= chunks.size(), "the picture is damaged or cut short (a chunk runs past the end of the file)");
    chunks.remove_prefix(static_cast<size_t>(length));
  }
}

Pixels decode(std::string_view bytes) {
  require(bytes.starts_with(signature), "this is not a PNG picture");
  check_chunk_lengths(bytes.substr(signature.size()));
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&image, png_image_free);
  const auto check = [&](int succeeded) {
    if (succeeded == 0) throw Error(fmt::format("the picture is damaged or cut short ({})", +image.message));
  };
  check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  if (std::max(image.width, image.height) > largest_side) {
    throw Error(
        fmt::format("the picture is {0}x{1} pixels; the limit is {2}x{2}", image.width, image.height, largest_side));
  }
  image.format = PNG_FORMAT_RGB;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  // With no background given, libpng lays the picture over what the buffer holds.
  auto pixels =
      Pixels::filled(static_cast<int32_t>(image.width), static_cast<int32_t>(image.height), colour_of(floor_ink));
  check(png_image_finish_read(&image, nullptr, pixels.cells.data(), 0, nullptr));
  return pixels;
}

/// By the brightness that an eye sees.
bool is_dark(Colour colour) { return 299 * colour.red + 587 * colour.green + 114 * colour.blue < 128 * 1000; }

/// The side of the largest squares that are each all dark or all light.
int32_t largest_scale(const Pixels& pixels) {
  int32_t scale = std::gcd(pixels.width, pixels.height);
  for (const Tile at : pixels.area()) {
    if (scale == 1) break;
    const bool dark = is_dark(pixels[at]);
    if (at.x > 0 && dark != is_dark(pixels[{at.x - 1, at.y}])) scale = std::gcd(scale, at.x);
    if (at.y > 0 && dark != is_dark(pixels[{at.x, at.y - 1}])) scale = std::gcd(scale, at.y);
  }
  return scale;
}

int32_t scale_of(const Pixels& pixels, std::string_view bytes) {
  const int32_t largest = largest_scale(pixels);
  for (int32_t scale = 1; scale < largest; ++scale) {
    if (largest % scale == 0 && bytes.substr(header_size).starts_with(scale_chunk(scale))) return scale;
  }
  return largest;
}

std::string encode(const maze::Grid<uint8_t>& inks, uint8_t colour_count) {
  std::array<Colour, ink_count> colours{};
  for (uint8_t ink = 0; ink < colour_count; ++ink) colours[ink] = colour_of(ink);
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(inks.width),
                  .height = static_cast<png_uint_32>(inks.height),
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .flags = PNG_IMAGE_FLAG_FAST,
                  .colormap_entries = colour_count};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, inks.cells.data(), 0, colours.data()) == 0) {
    throw Error(fmt::format("cannot make the picture ({})", +image.message));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace

maze::Layout parse_png(std::string_view bytes, const ReadOptions& options) {
  const Pixels pixels = decode(bytes);
  const int32_t scale = options.scale > 0 ? options.scale : scale_of(pixels, bytes);
  if (pixels.width % scale != 0 || pixels.height % scale != 0) {
    throw Error(fmt::format("{}x{} pixels do not divide into blocks of {}", pixels.width, pixels.height, scale));
  }
  check_size(pixels.width / scale, pixels.height / scale, options);
  maze::Layout layout{maze::Walls::filled(pixels.width / scale, pixels.height / scale)};
  const Colour start = colour_of(start_ink);
  const Colour exit = colour_of(exit_ink);
  for (const Tile tile : layout.walls.area()) {
    const Colour colour = pixels[{tile.x * scale + scale / 2, tile.y * scale + scale / 2}];
    layout.walls[tile] = is_dark(colour) ? maze::Block::wall : maze::Block::floor;
    if (colour == start && !layout.start) layout.start = tile;
    if (colour == exit) layout.exits.push_back(tile);
  }
  return layout;
}

std::string format_png(const maze::Layout& layout, const WriteOptions& options) {
  const int32_t side = std::max(layout.walls.width, layout.walls.height);
  const int32_t scale = options.scale > 0 ? options.scale : std::clamp(screen_pixels / side, 1, largest_default_scale);
  if (scale > largest_side / side) {
    throw Error(fmt::format("a picture is at most {} pixels a side, which allows a scale of {}", largest_side,
                            largest_side / side));
  }
  maze::Grid<uint8_t> inks = ground_inks(layout.walls, options.heat);
  for (const Tile tile : options.solution) inks[tile] = solution_ink;
  for (const Tile tile : layout.exits) inks[tile] = exit_ink;
  if (layout.start) inks[*layout.start] = start_ink;

  auto pixels = maze::Grid<uint8_t>::filled(inks.width * scale, inks.height * scale);
  for (const Tile at : pixels.area()) pixels[at] = inks[{at.x / scale, at.y / scale}];
  return encode(pixels, options.heat.cells.empty() ? first_heat : ink_count).insert(header_size, scale_chunk(scale));
}

}  // namespace clew::maze_files
