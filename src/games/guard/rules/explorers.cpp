#include "games/guard/rules/explorers.hpp"

namespace clew::guard {
namespace {

/// The ways from a walked block that lead to one which is not.
std::vector<Tile> untried(const maze::Grid<Chalk>& chalk, Tile tile) {
  std::vector<Tile> found;
  for (const Direction direction : maze::directions) {
    const Tile next = step(tile, direction);
    if (chalk[tile].leads(direction) && !chalk[next].walked()) found.push_back(next);
  }
  return found;
}

/// More often than not he tries the fork that points most nearly at the pagoda's roof.
Tile pick_fork(const std::vector<Tile>& forks, Tile roof, Random& random) {
  if (random.chance(1, 3)) return random.pick(forks);
  return std::ranges::min(forks, {}, [&](Tile fork) { return distance_squared(fork, roof); });
}

}  // namespace

void chalk_block(const Labyrinth& maze, const maze::Walls& walls, maze::Grid<Chalk>& chalk, Tile tile) {
  Chalk mark;
  int32_t live = 0;
  for (const Direction direction : maze::directions) {
    const Tile next = step(tile, direction);
    if (!is_open(walls, next)) continue;
    mark.ways |= 1 << index_of(direction);
    live += chalk[next].blind ? 0 : 1;
  }
  mark.blind = live <= 1 && !maze.in_precinct(tile) && std::ranges::count(maze.gates, tile) == 0;
  chalk[tile] = mark;
}

Tile explore(const maze::Grid<Chalk>& chalk, Tile from, Tile roof, Random& random) {
  const auto can_step = [&](Tile last, Tile next) {
    return chalk[last].leads(direction_to(last, next)) && chalk[next].walked() &&
           (chalk[last].blind || !chalk[next].blind);
  };
  maze::Flood flood;
  std::optional<Tile> goal =
      flood.spread(chalk.area(), from, can_step, [&](Tile tile) { return chebyshev(tile, roof) <= court_reach; });
  if (!goal) {
    const auto open_end = std::ranges::find_if(flood.reached(), [&](Tile it) { return !untried(chalk, it).empty(); });
    if (open_end == flood.reached().end()) return from;
    if (*open_end == from) return pick_fork(untried(chalk, from), roof, random);
    goal = *open_end;
  }
  return flood.path_to(*goal)[1];
}

}  // namespace clew::guard
