#include "maze_files/maze_file.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze_files/moving_ai.hpp"
#include "maze_files/png.hpp"
#include "maze_files/svg.hpp"
#include "maze_files/text_maze.hpp"
#include "maze_files/tiled.hpp"

namespace clew::maze_files {
namespace {

using Parse = maze::Layout (*)(std::string_view, const ReadOptions&);

struct Format {
  std::string_view ending;
  Parse parse;
  std::string (*format)(const maze::Layout&, const WriteOptions&);
  /// How its files open, where that tells them apart.
  std::string_view opening;
};

constexpr std::array<Format, 7> formats{{
    {".txt", parse_text_maze, format_text_maze},
    {".maze", parse_text_maze, format_text_maze},
    {".map", parse_moving_ai, format_moving_ai, "type octile"},
    {".tmx", parse_tmx, format_tmx, "<"},
    {".tmj", parse_tmj, format_tmj, "{"},
    {".png", parse_png, format_png, "\x89PNG"},
    {".svg", nullptr, format_svg},
}};

bool has_ending(std::string_view file_name, std::string_view ending) { return lower_case(file_name).ends_with(ending); }

const Format* format_of(std::string_view file_name) {
  const auto found =
      std::ranges::find_if(formats, [&](const Format& each) { return has_ending(file_name, each.ending); });
  return found == formats.end() ? nullptr : &*found;
}

Parse reader_for(std::string_view file_name, std::string_view bytes) {
  require(!has_ending(file_name, ".scen"),
          "a .scen file holds queries, not a maze: give it to `maze solve MAP --scen`");
  if (const Format* named = format_of(file_name)) {
    require(named->parse != nullptr, "SVG is only written; a maze is read from .txt, .maze, .map, .tmx, .tmj or .png");
    return named->parse;
  }
  for (const Format& format : formats) {
    if (!format.opening.empty() && trimmed(bytes).starts_with(format.opening)) return format.parse;
  }
  return parse_text_maze;
}

}  // namespace

bool is_maze_file_name(std::string_view file_name) {
  const Format* format = format_of(file_name);
  return format != nullptr && format->parse != nullptr;
}

bool is_picture_name(std::string_view file_name) {
  return has_ending(file_name, ".png") || has_ending(file_name, ".svg");
}

void check_writable_name(std::string_view file_name) {
  if (format_of(file_name) != nullptr) return;
  throw UsageError("a maze's file must end in .txt, .maze, .map, .tmx, .tmj, .png or .svg", 0, std::string(file_name));
}

maze::Layout read_maze_file(const std::string& path, const ReadOptions& options) {
  return parse_maze(content::read_file(path, largest_maze_file), path, options);
}

maze::Layout parse_maze(std::string_view bytes, std::string_view file_name, const ReadOptions& options) {
  return in_file(file_name, [&] { return reader_for(file_name, bytes)(bytes, options); });
}

std::string format_maze(const maze::Layout& layout, std::string_view file_name, const WriteOptions& options) {
  check_writable_name(file_name);
  return in_file(file_name, [&] { return format_of(file_name)->format(layout, options); });
}

}  // namespace clew::maze_files
