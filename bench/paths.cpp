// Times Moving AI scenarios through Clew's solver and through libtcod's A*, on one core and in one run.
// Usage: bench_paths MAP... Each map's scenario is MAP.scen. Fails if Clew is wrong, or under 20 times as fast.

#include <fmt/core.h>
#include <libtcod/path.h>

#include <cmath>
#include <ctime>
#include <memory>
#include <span>

#include "core/error.hpp"
#include "maze/diagonal_solver.hpp"
#include "maze_files/length.hpp"
#include "maze_files/maze_file.hpp"
#include "maze_files/text/moving_ai.hpp"

namespace clew {
namespace {

using maze::Walls;
using maze_files::Query;

constexpr double wanted_ratio = 20;
constexpr double tolerance = 0.001;

struct Timing {
  double seconds = 0;
  int right = 0;
};

/// `prepare` gives the function that answers a query. Both are timed, by the processor's clock.
template <class Prepare>
Timing time_queries(std::span<const Query> queries, Prepare&& prepare) {
  Timing timing;
  const std::clock_t start = std::clock();
  auto solve = prepare();
  for (const Query& query : queries) timing.right += std::abs(solve(query) - query.optimum) <= tolerance ? 1 : 0;
  timing.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return timing;
}

auto clew_solver(const Walls& walls) {
  return [solver = maze::DiagonalSolver(walls)](const Query& query) mutable {
    const std::optional<maze::Route> route = solver.route(query.from, query.to);
    return route ? maze_files::length_of(*route) : -1;
  };
}

/// libtcod's own maps let a step cut a corner, so it gets the benchmark's rule as a cost. Zero forbids the step.
float step_cost(int from_x, int from_y, int to_x, int to_y, void* map) {
  const Walls& walls = *static_cast<const Walls*>(map);
  const auto open = [&](int x, int y) { return walls[{x, y}] == maze::Block::floor; };
  return open(to_x, to_y) && open(from_x, to_y) && open(to_x, from_y) ? 1 : 0;
}

auto libtcod_solver(Walls& walls) {
  const std::shared_ptr<TCOD_Path> path(
      TCOD_path_new_using_function(walls.width, walls.height, step_cost, &walls, std::numbers::sqrt2_v<float>),
      TCOD_path_delete);
  return [path](const Query& query) {
    if (!TCOD_path_compute(path.get(), query.from.x, query.from.y, query.to.x, query.to.y)) return -1.0;
    maze::Path blocks(TCOD_path_size(path.get()) + 1, query.from);
    for (int index = 1; index < std::ssize(blocks); ++index) {
      TCOD_path_get(path.get(), index - 1, &blocks[index].x, &blocks[index].y);
    }
    return maze_files::length_of(maze::Route::through(std::move(blocks)));
  };
}

bool compare(const std::string& map) {
  Walls walls = maze_files::read_maze_file(map).layout.walls;
  const std::vector<Query> queries = maze_files::read_scenario_file(map + ".scen", walls);
  const Timing ours = time_queries(queries, [&] { return clew_solver(walls); });
  const Timing theirs = time_queries(queries, [&] { return libtcod_solver(walls); });
  const double ratio = theirs.seconds / ours.seconds;
  fmt::print("{}: {} queries; Clew {:.3f} s, {} optimal; libtcod {:.3f} s, {} optimal; {:.1f} times as fast\n", map,
             queries.size(), ours.seconds, ours.right, theirs.seconds, theirs.right, ratio);
  std::fflush(stdout);
  return ours.right == std::ssize(queries) && ratio >= wanted_ratio;
}

}  // namespace
}  // namespace clew

int main(int count, char** arguments) try {
  clew::require(count > 1, "usage: bench_paths MAP...");
  bool passed = true;
  for (const char* map : std::span(arguments + 1, count - 1)) passed = clew::compare(map) && passed;
  return passed ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
