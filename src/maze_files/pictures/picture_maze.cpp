#include "maze_files/pictures/picture_maze.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maze/stats.hpp"
#include "maze_files/pictures/grid_finder.hpp"
#include "maze_files/pictures/png.hpp"
#include "maze_files/pictures/squares.hpp"
#include "maze_files/shape.hpp"

namespace clew::maze_files {
namespace {

using namespace std::string_view_literals;

struct PictureFormat {
  std::string_view name;
  /// A question mark stands for any byte.
  std::string_view opening;
  Pixels (*decode)(std::string_view) = nullptr;
};

constexpr std::array<PictureFormat, 11> picture_formats{{
    {"PNG", "\x89PNG", decode_png},
    {"JPEG", "\xFF\xD8\xFF", decode_jpeg},
    {"GIF", "GIF8?a", decode_gif},
    {"BMP", "BM????\0\0\0\0"sv, decode_bmp},
    {"WebP", "RIFF????WEBP"},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
    {"HEIF or AVIF", "\0\0\0?ftyp"sv},
    {"PDF", "%PDF-"},
    {"Netpbm", "P5\n"},
    {"Netpbm", "P6\n"},
}};

const PictureFormat* picture_format_of(std::string_view bytes) {
  const auto found = std::ranges::find_if(picture_formats, [&](const PictureFormat& format) {
    return std::ranges::equal(format.opening, bytes.substr(0, format.opening.size()),
                              [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
  });
  return found == picture_formats.end() ? nullptr : &*found;
}

bool has_few_doors(const FoundMaze& found) { return doors_of(found.reading.layout.walls).size() <= 2; }

bool is_sound(const FoundMaze& found) {
  return found.is_well_built && has_few_doors(found) && maze::stats_of(found.reading.layout.walls).components == 1;
}

/// Walls are dark, unless that gives a poor maze or none, and light ones give a sound maze.
std::optional<FoundMaze> find_in_either_shade(const Pixels& pixels, const ReadOptions& options) {
  std::optional<FoundMaze> dark = find_maze(pixels, Shade::dark, options);
  if (dark && is_sound(*dark)) return dark;
  std::optional<FoundMaze> light = find_maze(pixels, Shade::light, options);
  // A white margin that is one block wide looks like a light border.
  if (!light || !is_sound(*light) || (dark && has_few_doors(*dark) && !light->has_margin)) return dark;
  light->reading.notes.emplace_back("the walls are light");
  return light;
}

/// A map with no wall round it.
Reading read_whole(const Pixels& pixels, Shade walls, const ReadOptions& options) {
  const std::vector<Palette> palettes = find_palettes(pixels, walls);
  require(!palettes.empty(), "the picture is all of one shade, and shows no maze");
  const int32_t side = largest_square(pixels);
  if (side > 1 || palettes.back().crisp) {
    maze::Layout layout = read_squares(pixels, side, walls, {});
    const maze::Walls& blocks = layout.walls;
    const bool shows_both = std::ranges::count(blocks.cells, blocks.cells.front()) < std::ssize(blocks.cells);
    if (shows_both && looks_like_a_map(blocks)) {
      check_size(blocks.width, blocks.height, options);
      std::string note =
          fmt::format("{}x{} blocks of {} px, with no wall round them", blocks.width, blocks.height, side);
      return {std::move(layout), {std::move(note)}};
    }
  }
  throw Error(
      "no upright, even grid of walls fits this picture: crop or straighten it, or state its size with --cells WxH "
      "(thin walls), --grid WxH (blocks) or --block N (pixels a block)");
}

}  // namespace

bool is_picture(std::string_view bytes) { return picture_format_of(bytes) != nullptr; }

Reading parse_picture(std::string_view bytes, const ReadOptions& options) {
  const PictureFormat* format = picture_format_of(bytes);
  require(format != nullptr, "this is not a PNG, JPEG, GIF or BMP picture");
  require(format->decode != nullptr, fmt::format("{} cannot be read: save the picture as PNG", format->name));
  const std::optional<Shade> shade = from_name<Shade>(lower_case(options.wall));
  require(shade || options.wall.empty(), "in a picture, --wall takes dark or light, not " + in_quotes(options.wall));
  const Shade walls = shade.value_or(Shade::dark);
  const bool stated = options.cells.x > 0 || options.grid.x > 0;
  const Pixels pixels = format->decode(bytes);

  if (options.scale > 0) return {read_squares(pixels, options.scale, walls, options)};
  if (const int32_t own = stated ? 0 : own_scale(bytes); own > 0 && largest_square(pixels) % own == 0)
    return {read_squares(pixels, own, walls, options)};
  std::optional<FoundMaze> found =
      shade || stated ? find_maze(pixels, walls, options) : find_in_either_shade(pixels, options);
  require(found || !stated, "the picture shows no maze with room for that many blocks");
  if (!found) return read_whole(pixels, walls, options);
  check_size(found->reading.layout.walls.width, found->reading.layout.walls.height, options);
  return std::move(found->reading);
}

}  // namespace clew::maze_files
