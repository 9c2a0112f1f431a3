#include "maze_files/pictures/png.hpp"

#include <fmt/core.h>
#include <png.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/error.hpp"
#include "maze_files/pictures/pixels.hpp"

namespace clew::maze_files {
namespace {

using maze::Tile;

constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
/// The signature and the header chunk, which always comes first.
constexpr size_t header_size = 33;
constexpr std::string_view scale_key = "Pixels per block";
constexpr int32_t screen_pixels = 1024;
constexpr int32_t largest_default_scale = 16;

std::string big_endian(uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

/// A text chunk with the size of a block. Without it, a maze whose walls and passages are all two blocks thick would
/// read back at half its size. libpng's simple interface has no text, so it is put straight after the header.
std::string scale_chunk(int32_t scale) {
  const std::string text = fmt::format("{}{}{}", scale_key, '\0', scale);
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

[[noreturn]] void refuse_png(png_structp /*png*/, png_const_charp message) { throw damaged_picture(message); }

void feed_png(png_structp png, png_bytep into, size_t wanted) {
  auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (rest.copy(reinterpret_cast<char*>(into), wanted) < wanted) throw damaged_picture("the file ends too early");
  rest.remove_prefix(wanted);
}

Colour over_white(const std::array<uint8_t, 4>& pixel) {
  const auto part = [&](size_t index) { return static_cast<uint8_t>(255 - (255 - pixel[index]) * pixel[3] / 255); };
  return {part(0), part(1), part(2)};
}

struct PngReader {
  PngReader() = default;
  PngReader(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

  png_structp png =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse_png, [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
};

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

// libpng's simple interface garbles interlaced pictures of 16 bits, so this uses the full one.
Pixels decode_png(std::string_view bytes) {
  require(bytes.starts_with(signature), "this is not a PNG picture");
  check_chunk_lengths(bytes.substr(signature.size()));
  const PngReader reader;
  require(reader.info != nullptr, "out of memory");
  png_structp png = reader.png;
  png_set_read_fn(png, &bytes, feed_png);
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
  png_read_info(png, reader.info);
  Pixels pixels = blank_picture(png_get_image_width(png, reader.info), png_get_image_height(png, reader.info));
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
  const int passes = png_set_interlace_handling(png);
  png_read_update_info(png, reader.info);
  std::vector<std::array<uint8_t, 4>> row(pixels.width);
  for (int pass = 0; pass < passes; ++pass) {
    for (int32_t y = 0; y < pixels.height; ++y) {
      // A pass fills in only some of a row's pixels, so it starts from what the others left.
      Colour* const kept = &pixels[{0, y}];
      for (int32_t x = 0; passes > 1 && x < pixels.width; ++x)
        row[x] = {kept[x].red, kept[x].green, kept[x].blue, UINT8_MAX};
      png_read_row(png, row.front().data(), nullptr);
      std::ranges::transform(row, kept, over_white);
    }
  }
  return pixels;
}

int32_t own_scale(std::string_view bytes) {
  if (!bytes.starts_with(signature) || bytes.size() < header_size) return 0;
  const std::string_view chunk = bytes.substr(header_size, scale_chunk(largest_side).size());
  for (int32_t scale = 1; scale <= largest_side && chunk.find(scale_key) != chunk.npos; ++scale) {
    if (chunk.starts_with(scale_chunk(scale))) return scale;
  }
  return 0;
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
