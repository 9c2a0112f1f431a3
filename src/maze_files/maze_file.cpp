#include "maze_files/maze_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maze_files/pictures/picture_maze.hpp"
#include "maze_files/pictures/png.hpp"
#include "maze_files/pictures/svg.hpp"
#include "maze_files/shape.hpp"
#include "maze_files/text/micromouse.hpp"
#include "maze_files/text/moving_ai.hpp"
#include "maze_files/text/text_maze.hpp"
#include "maze_files/tiled/tiled.hpp"

namespace clew::maze_files {
namespace {

using Parse = Reading (*)(std::string_view, const ReadOptions&);

struct Format {
  std::string_view ending;
  std::string (*format)(const maze::Layout&, const WriteOptions&);
};

constexpr std::array<Format, 7> formats{{
    {".txt", format_text_maze},
    {".maze", format_text_maze},
    {".map", format_moving_ai},
    {".tmx", format_tmx},
    {".tmj", format_tmj},
    {".png", format_png},
    {".svg", format_svg},
}};

bool has_ending(std::string_view file_name, std::string_view ending) { return lower_case(file_name).ends_with(ending); }

const Format* format_of(std::string_view file_name) {
  const auto found =
      std::ranges::find_if(formats, [&](const Format& each) { return has_ending(file_name, each.ending); });
  return found == formats.end() ? nullptr : &*found;
}

/// The printable ASCII of a file's start, in lower case and without blanks, which is the same in any encoding.
std::string opening_of(std::string_view bytes) {
  constexpr size_t bytes_looked_at = 1 << 16;
  std::string opening = lower_case(bytes.substr(0, bytes_looked_at));
  std::ranges::replace(opening, '\r', '\n');
  std::erase_if(opening, [](char byte) { return byte != '\n' && (byte <= ' ' || byte > '~'); });
  return std::string(trimmed(opening)) + '\n';
}

Parse reader_for(std::string_view file_name, std::string_view bytes) {
  require(!has_ending(file_name, ".scen"),
          "a .scen file holds queries, not a maze: give it to `maze solve MAP --scen`");
  if (is_picture(bytes)) return parse_picture;
  if (is_maz(bytes)) return parse_maz;
  require(!bytes.starts_with("PK\3\4"), "this is a ZIP file, such as a spreadsheet: unpack it, or save it as CSV");
  const std::string opening = opening_of(bytes);
  const auto holds = [&](std::string_view part) { return opening.find(part) != std::string::npos; };
  if (opening.starts_with('<')) {
    require(!holds("<svg"), "SVG is only written: save the picture as PNG to read it");
    if (holds("<map") || holds("<?xml") || has_ending(file_name, ".tmx")) return parse_tmx;
  }
  if (opening.starts_with('{') && (holds("\"layers\"") || holds("\"tilesets\"") || has_ending(file_name, ".tmj")))
    return parse_tmj;
  if (holds("typeoctile") || (holds("\nmap\n") && holds("width") && holds("height") && !holds("#")))
    return parse_moving_ai;
  // Only now does the ending count, so that a damaged file is refused in the words of its format.
  const bool binary = bytes.substr(0, 2).find('\0') == bytes.npos &&
                      std::ranges::any_of(bytes.substr(0, 64), [](char byte) { return byte > 0 && byte < '\t'; });
  if (binary && has_ending(file_name, ".maz")) return parse_maz;
  if (binary && has_ending(file_name, ".png")) return parse_picture;
  return parse_text_maze;
}

void take_doors(Reading& reading) {
  maze::Layout& layout = reading.layout;
  if (layout.start || !layout.exits.empty() || reading.hides_marks || !is_framed(layout.walls)) return;
  const std::vector<maze::Tile> doors = doors_of(layout.walls);
  if (doors.size() != 2) return;
  layout.start = doors[0];
  layout.exits = {doors[1]};
  reading.notes.push_back(fmt::format("the gaps at {},{} and {},{} are the start and the exit", doors[0].x, doors[0].y,
                                      doors[1].x, doors[1].y));
}

}  // namespace

bool is_picture_name(std::string_view file_name) {
  return has_ending(file_name, ".png") || has_ending(file_name, ".svg");
}

void check_writable_name(std::string_view file_name) {
  if (format_of(file_name) != nullptr) return;
  throw UsageError("a maze's file must end in .txt, .maze, .map, .tmx, .tmj, .png or .svg", 0, std::string(file_name));
}

Reading read_maze_file(const std::string& path, const ReadOptions& options) {
  return parse_maze(content::read_file(path, largest_maze_file), path, options);
}

Reading parse_maze(std::string_view bytes, std::string_view file_name, const ReadOptions& options) {
  try {
    Reading reading = reader_for(file_name, bytes)(bytes, options);
    if (options.doors) take_doors(reading);
    return reading;
  } catch (const Undecided& undecided) {
    throw Undecided(Error(undecided.cause(), undecided.line(), std::string(file_name)), undecided.answers);
  } catch (const Error& error) {
    throw Error(error.cause(), error.line(), std::string(file_name));
  }
}

std::string format_maze(const maze::Layout& layout, std::string_view file_name, const WriteOptions& options) {
  check_writable_name(file_name);
  return in_file(file_name, [&] { return format_of(file_name)->format(layout, options); });
}

std::optional<Companion> companion_of(std::string_view file_name) {
  if (!has_ending(file_name, ".tmj")) return std::nullopt;
  return Companion{std::string(wall_tile_file), wall_tile_picture()};
}

}  // namespace clew::maze_files
