#include "cli/maze_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/output.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/route.hpp"
#include "maze/stats.hpp"
#include "maze_files/maze_file.hpp"
#include "maze_files/text/text_maze.hpp"
#include "platform/desktop/write_file.hpp"

namespace clew::cli {
namespace {

template <NamedEnum T>
T chosen(const Arguments& arguments, const std::string& name, T otherwise) {
  return *from_name<T>(arguments.choice(name, {names_of<T>.begin(), names_of<T>.end()}, name_of(otherwise)));
}

maze::Path solution_of(const maze::Layout& layout) {
  require(layout.start && !layout.exits.empty(),
          "the maze marks no start and exit; `clew maze solve FILE --from X,Y --to X,Y -o PICTURE` draws any way");
  const std::optional<maze::Route> route = maze::straight_route(layout.walls, *layout.start, layout.exits);
  require(route.has_value(), "there is no way from the start to an exit, so no solution to draw");
  return route->blocks();
}

/// From the start, or else from the first block of floor.
maze::Distances heat_of(const maze::Layout& layout) {
  if (layout.start) return maze::distances_from(layout.walls, *layout.start);
  for (const maze::Tile tile : layout.walls.area()) {
    if (is_open(layout.walls, tile)) return maze::distances_from(layout.walls, tile);
  }
  return {};
}

}  // namespace

std::vector<Option> with_reading_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"--layer", "NAME", "The layer of a Tiled map that holds the walls"},
                  {"--wall", "W", "What is wall in a maze: a letter, 0 or 1, dark or light, or Tiled's tile numbers"},
                  {"--letters", "N", "Letters a block in a text maze"},
                  {"--cells", "WxH", "Cells between thin walls in a maze's picture"},
                  {"--grid", "WxH", "Blocks in a maze's picture, without its margin"},
                  {"--block", "N", "Pixels a block in a maze's picture, which is then read whole"},
                  {"--no-doors", "", "Do not take two gaps in a maze's border for its start and exit"}});
  return options;
}

std::vector<Option> with_writing_options(std::vector<Option> options) {
  options.insert(options.end(),
                 {{"--solution", "", "Draw the shortest way on a picture"},
                  {"--heat", "", "Colour a picture by the distance from the start"},
                  {"--scale", "N", "Pixels a block in the PNG that is written"},
                  {"--style", "S", "For text: blocks (the default), or drawing for o---o"},
                  {"--encoding", "E", "For a Tiled map: csv, base64, zlib (the default), gzip or zstd"}});
  return options;
}

maze_files::Reading chosen_reading(const Arguments& arguments, const std::string& path, int32_t largest) {
  if (std::ranges::count_if(std::array{"--cells", "--grid", "--block"},
                            [&](const char* flag) { return arguments.has(flag); }) > 1)
    throw UsageError("--cells, --grid and --block each state a picture's grid: give one of them");
  const auto size = [&](const std::string& flag) {
    const auto [across, down] = arguments.size(flag, 1, maze_files::largest_side, {0, 0});
    return maze::Tile{across, down};
  };
  maze_files::Reading reading =
      maze_files::read_maze_file(path, {.layer = arguments.text("--layer"),
                                        .wall = arguments.text("--wall"),
                                        .letters = arguments.whole("--letters", 1, maze_files::widest_block, 0),
                                        .scale = arguments.whole("--block", 1, maze_files::largest_side, 0),
                                        .cells = size("--cells"),
                                        .grid = size("--grid"),
                                        .doors = !arguments.has("--no-doors"),
                                        .largest = largest});
  if (!reading.notes.empty()) complain(fmt::format("note: {}: {}", path, reading.inferred()));
  return reading;
}

maze::Layout read_chosen_maze(const Arguments& arguments, const std::string& path, int32_t largest) {
  return chosen_reading(arguments, path, largest).layout;
}

maze_files::WriteOptions chosen_writing(const Arguments& arguments, const std::string& path) {
  maze_files::WriteOptions options;
  options.style = chosen(arguments, "--style", options.style);
  options.encoding = chosen(arguments, "--encoding", options.encoding);
  options.scale = arguments.whole("--scale", 1, maze_files::largest_side, 0);
  if ((arguments.has("--solution") || arguments.has("--heat")) && !maze_files::is_picture_name(path)) {
    throw UsageError("--solution and --heat draw on a picture: write to a .png or .svg file");
  }
  if (!path.empty()) {
    maze_files::check_writable_name(path);
    platform::expect_writable(path);
  }
  return options;
}

void write_chosen_maze(const Arguments& arguments, const std::string& path, const maze::Layout& layout,
                       maze_files::WriteOptions options) {
  if (arguments.has("--solution") && options.solution.empty()) options.solution = solution_of(layout);
  if (arguments.has("--heat")) options.heat = heat_of(layout);
  if (path.empty()) return print_line(trimmed(maze_files::format_text_maze(layout, options)));
  platform::write_file(path, maze_files::format_maze(layout, path, options));
  if (const auto companion = maze_files::companion_of(path)) {
    // One that is there already may have been repainted.
    const std::filesystem::path beside = std::filesystem::path(path).replace_filename(companion->name);
    std::error_code unknown;
    if (!std::filesystem::exists(beside, unknown)) platform::write_file(beside.string(), companion->bytes);
  }
}

std::string place_text(maze::Tile tile) { return fmt::format("{},{}", tile.x, tile.y); }

std::string describe_maze(const maze::Layout& layout) {
  const maze::Stats stats = maze::stats_of(layout.walls);
  return fmt::format("maze of {}x{} blocks: open {}, components {}, dead ends {}, loops {}, start {}, exits {}",
                     stats.width, stats.height, stats.open, stats.components, stats.dead_ends, stats.loops,
                     layout.start ? place_text(*layout.start) : "none", layout.exits.size());
}

}  // namespace clew::cli
