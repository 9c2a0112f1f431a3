// `clew maze solve`: the shortest way through a maze, or the length of each query in a scenario.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/maze_options.hpp"
#include "cli/output.hpp"
#include "cli/setup_options.hpp"
#include "core/codec.hpp"
#include "core/text.hpp"
#include "maze/diagonal_solver.hpp"
#include "maze_files/length.hpp"
#include "maze_files/maze_file.hpp"
#include "maze_files/text/moving_ai.hpp"

namespace clew::cli {
namespace {

using maze::Route;
using maze::Tile;

void print_answer(const Arguments& arguments, Tile from, Tile to, const std::optional<Route>& route) {
  Value length;
  if (route) length = route->diagonal == 0 ? Value(route->straight) : Value(maze_files::length_of(*route));
  if (arguments.has("--json")) {
    return print_json(Value::map({{"from", encode(from)}, {"to", encode(to)}, {"length", length}}));
  }
  const std::string shown =
      route ? fmt::format("{:.{}f}", maze_files::length_of(*route), route->diagonal == 0 ? 0 : 5) : "null";
  print_line(fmt::format("length {} from {} to {}", shown, place_text(from), place_text(to)));
}

Tile chosen_place(const Arguments& arguments, const std::string& name, const maze::Walls& walls) {
  const std::string given = arguments.text(name);
  const std::vector<std::string_view> parts = split(given, ',');
  const int64_t x = parse_whole(parts.front()).value_or(-1);
  const int64_t y = parse_whole(parts.back()).value_or(-1);
  if (parts.size() != 2 || x < 0 || y < 0 || x >= walls.width || y >= walls.height) {
    throw UsageError(fmt::format("{} takes X,Y from 0,0 to {},{} in this maze, not {}", name, walls.width - 1,
                                 walls.height - 1, in_quotes(given)));
  }
  const Tile tile{static_cast<int32_t>(x), static_cast<int32_t>(y)};
  if (!is_open(walls, tile)) complain(fmt::format("note: {} {} is a wall", name, place_text(tile)));
  return tile;
}

void solve_scenario(const Arguments& arguments) {
  if (arguments.has("--from") || arguments.has("--to") || arguments.has("--output")) {
    throw UsageError("--scen has queries of its own, and cannot go with --from, --to or -o");
  }
  const maze::Walls walls = read_chosen_maze(arguments, arguments.text("FILE")).walls;
  maze::DiagonalSolver solver(walls);
  const std::vector<maze_files::Query> queries = maze_files::read_scenario_file(arguments.text("--scen"), walls);
  int64_t done = 0;
  for (const maze_files::Query& query : queries) {
    print_answer(arguments, query.from, query.to, solver.route(query.from, query.to));
    if (++done % 64 == 0 || done == std::ssize(queries)) show_progress("Solved", done, std::ssize(queries));
  }
}

void solve_one(const Arguments& arguments) {
  const std::string picture = arguments.text("--output");
  if (arguments.has("--output") && !maze_files::is_picture_name(picture))
    throw UsageError("-o takes a .png or .svg file");
  maze_files::WriteOptions options = chosen_writing(arguments, picture);
  maze::Layout layout = read_chosen_maze(arguments, arguments.text("FILE"));
  if (arguments.has("--from")) layout.start = chosen_place(arguments, "--from", layout.walls);
  if (arguments.has("--to")) layout.exits = {chosen_place(arguments, "--to", layout.walls)};
  if (!layout.start || layout.exits.empty()) {
    const char* missing = layout.start ? "exit: give --to X,Y" : "start: give --from X,Y";
    if (!layout.start && layout.exits.empty()) missing = "start or exit: give --from X,Y and --to X,Y, or --scen FILE";
    throw UsageError(fmt::format("the maze marks no {}", missing), 0, arguments.text("FILE"));
  }

  const std::optional<Route> route = arguments.has("--diagonal")
                                         ? maze::DiagonalSolver(layout.walls).route(*layout.start, layout.exits)
                                         : maze::straight_route(layout.walls, *layout.start, layout.exits);
  print_answer(arguments, *layout.start, route ? route->corners.back() : layout.exits.front(), route);
  if (picture.empty()) return;
  if (route) options.solution = route->blocks();
  write_chosen_maze(arguments, picture, layout, std::move(options));
}

int run_maze_solve(const Arguments& arguments) {
  arguments.has("--scen") ? solve_scenario(arguments) : solve_one(arguments);
  return exit_done;
}

}  // namespace

Command maze_solve_command() {
  return {"solve", "Find the shortest way through a maze", "clew maze solve maze.txt --from 1,1 --to 9,7 -o way.png",
          with_reading_options({{"FILE", "", "The maze", true},
                                {"--from", "X,Y", "Where to start, in place of the maze's start"},
                                {"--to", "X,Y", "Where to end, in place of the nearest exit"},
                                {"--scen", "FILE", "Answer each query of a Moving AI scenario, with diagonal steps"},
                                {"--diagonal", "", "Allow diagonal steps that cut no corner"},
                                json_option(),
                                output({"-o,--output", "FILE", "Draw the way in a .png or .svg file"}),
                                {"--heat", "", "Colour that picture by the distance from the start"},
                                {"--scale", "N", "Pixels a block in that picture"}}),
          run_maze_solve};
}

}  // namespace clew::cli
