// `clew maze`: the workshop, with its commands gen, convert and stats.
#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/maze_options.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "core/codec.hpp"
#include "core/text.hpp"
#include "maze/generators.hpp"
#include "maze/stats.hpp"

namespace clew::cli {
namespace {

constexpr std::pair<int32_t, int32_t> default_size{41, 21};

/// Takes the usual spellings too: "growing-tree", "recursive division".
maze::Algorithm chosen_algorithm(const Arguments& arguments) {
  constexpr std::string_view recursive = "recursive_";
  std::string name = lower_case(trimmed(arguments.text("--algo", name_of(maze::Algorithm::backtracker))));
  std::ranges::replace_if(
      name, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  if (name.starts_with(recursive)) name.erase(0, recursive.size());
  if (const auto algorithm = from_name<maze::Algorithm>(name)) return *algorithm;
  throw UsageError(fmt::format("--algo takes one of {}, not {}", joined(names_of<maze::Algorithm>),
                               in_quotes(arguments.text("--algo"))));
}

int generate(const Arguments& arguments) {
  const auto [width, height] = arguments.size("--size", maze::smallest_side, maze_files::largest_side, default_size);
  const Fixed braid{static_cast<int32_t>(arguments.number("--braid", 0, 1, 0) * Fixed::one)};
  const maze::Recipe recipe{chosen_algorithm(arguments), width, height, braid};
  Random random = Random::stream(arguments.seed().value_or(1), "maze");
  const std::string path = arguments.text("--output");
  const maze_files::WriteOptions options = chosen_writing(arguments, path);
  write_chosen_maze(arguments, path, maze::generate(recipe, random), options);
  return exit_done;
}

int convert(const Arguments& arguments) {
  const std::string path = arguments.text("OUT") == "-" ? "" : arguments.text("OUT");
  const maze_files::WriteOptions options = chosen_writing(arguments, path);
  const maze::Layout layout = read_chosen_maze(arguments, arguments.text("IN"));
  write_chosen_maze(arguments, path, layout, options);
  if (lower_case(path).ends_with(".map") && (layout.start || !layout.exits.empty())) {
    complain("note: a .map file has no start or exit, so only the walls were written");
  }
  return exit_done;
}

int print_stats(const Arguments& arguments) {
  return for_each_file(arguments, [&](const std::string& path) {
    const maze::Stats stats = maze::stats_of(read_chosen_maze(arguments, path).walls);
    if (arguments.has("--json")) {
      print_json(encode(stats));
    } else {
      for_each_field(stats,
                     [](std::string_view name, int32_t count) { print_line(fmt::format("{} {}", name, count)); });
    }
    return true;
  });
}

Command gen_command() {
  return {"gen", "Make a maze", "clew maze gen --algo wilson --size 41x55 --seed 7 -o maze.svg",
          with_writing_options(
              {{"--algo", "A", "One of: " + joined(names_of<maze::Algorithm>)},
               {"--size", "WxH", "In blocks, walls included; odd sizes look best"},
               {"--seed", "N", "A whole number below 2^64, which decides the maze"},
               {"--braid", "P", "The chance, from 0 to 1, that a dead end is opened into a loop"},
               output({"-o,--output", "FILE", "Its ending says the format; text is printed if left out"})}),
          generate};
}

Command convert_command() {
  return {"convert", "Write a maze in another format", "clew maze convert dungeon.tmx dungeon.png --heat",
          with_writing_options(with_reading_options(
              {{"IN", "", "A maze as text, a table, a picture or a Tiled map", true},
               output({"OUT", "", "A .txt, .maze, .map, .tmx, .tmj, .png or .svg file, or - to print it", true})})),
          convert};
}

Command stats_command() {
  return {"stats", "Count a maze's open blocks, components, dead ends and loops", "clew maze stats maze.txt --json",
          with_reading_options({{"FILE", "", "The maze", true}, json_option()}), print_stats};
}

}  // namespace

Command maze_command() {
  return {.name = "maze",
          .summary = "Make, solve, convert and measure mazes",
          .example = "clew maze gen --algo prim --size 31x15",
          .subcommands = {gen_command(), maze_solve_command(), convert_command(), stats_command()}};
}

}  // namespace clew::cli
