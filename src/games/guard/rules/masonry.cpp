#include "games/guard/rules/masonry.hpp"

#include <algorithm>

#include "games/guard/rules/calendar.hpp"
#include "games/guard/rules/furnishing.hpp"
#include "games/guard/rules/routes.hpp"
#include "maze/backtracker.hpp"
#include "maze/loops.hpp"
#include "maze/rooms.hpp"

namespace clew::guard {
namespace {

using maze::Area;
using maze::Block;

constexpr int32_t first_loops = 13;
constexpr int32_t loops_in_a_ring = 9;
constexpr int32_t walls_moved = 3;
constexpr int32_t blocks_per_crack = 60;

/// The walls between two waypoints that a mason may move, in random order.
std::vector<Tile> movable_walls(const Labyrinth& maze, Random& random) {
  std::vector<Tile> found = maze::partitions(maze.walls);
  std::erase_if(found, [&](Tile tile) { return maze.in_precinct(tile) || std::ranges::count(maze.cracks, tile) > 0; });
  random.shuffle(found);
  return found;
}

std::array<Tile, 2> sides_of(Tile partition) {
  const Direction across = partition.x % 2 == 0 ? Direction::east : Direction::south;
  return {step(partition, across), step(partition, opposite(across))};
}

/// How far it is round a wall, outside the court; `unreachable` where there is no way.
int32_t detour(const Labyrinth& maze, Tile partition, maze::Flood& flood) {
  const std::array<Tile, 2> sides = sides_of(partition);
  flood.spread(
      maze.walls.area(), sides[0], [&](Tile, Tile to) { return is_open(maze.walls, to) && !maze.in_precinct(to); },
      [&](Tile tile) { return tile == sides[1]; });
  return flood.distances()[sides[1]];
}

/// Opens just enough walls to make one maze of all the pieces outside the court.
void join_pieces(Labyrinth& maze, Random& random) {
  maze::Flood flood;
  for (const Tile wall : movable_walls(maze, random)) {
    if (detour(maze, wall, flood) == maze::unreachable) maze.walls[wall] = Block::floor;
  }
}

/// Loops that save only a step or two would leave lone pillars, and no choice worth making.
void open_loops(Labyrinth& maze, int32_t count, int32_t beyond, Random& random) {
  constexpr int32_t least_detour = 12;
  maze::Flood flood;
  for (const Tile wall : movable_walls(maze, random)) {
    if (count == 0) return;
    if (chebyshev(wall, maze.centre()) < beyond || detour(maze, wall, flood) < least_detour) continue;
    maze.walls[wall] = Block::floor;
    --count;
  }
}

/// A block of the square ring `reach` from the centre, `along` its side.
Tile on_side(const Labyrinth& maze, Direction side, int32_t reach, int32_t along) {
  return step(step(maze.centre(), side, reach), turned(side, 1), along);
}

void build_court(Labyrinth& maze, Random& random) {
  fill(maze.walls, Area::around(maze.centre(), court_reach + 1), Block::wall);
  clear_court(maze);
  for (const Direction side : maze::directions) {
    // The south door keeps clear of the kneeling spots.
    const int32_t along = random.pick(side == Direction::south ? std::array{-3, 3} : std::array{-1, 1});
    maze.doors[index_of(side)] = on_side(maze, side, court_reach + 1, along);
    maze.walls[maze.doors[index_of(side)]] = Block::floor;
  }
}

void open_gates(Labyrinth& maze, Random& random) {
  for (const Direction side : maze::directions) {
    maze.gates[index_of(side)] = on_side(maze, side, maze.centre().x, 2 * random.between(-3, 2) + 1);
    maze.walls[maze.gates[index_of(side)]] = Block::floor;
  }
}

Labyrinth first_maze(Random& random) {
  Labyrinth maze{.walls = maze::carve_backtracker(maze_size(1), maze_size(1), random)};
  build_court(maze, random);
  join_pieces(maze, random);
  open_loops(maze, first_loops, 0, random);
  open_gates(maze, random);
  return maze;
}

/// Yesterday's maze inside a new ring of corridors. The old gates become plain openings.
Labyrinth grown(const Labyrinth& old, Random& random) {
  constexpr Tile shift{2, 2};
  Labyrinth maze{.walls = maze::Walls::filled(old.walls.width + 4, old.walls.height + 4, Block::wall)};
  for (const Tile tile : maze.walls.area()) {
    maze.walls[tile] = old.walls.at_or(tile - shift, is_waypoint(tile) ? Block::floor : Block::wall);
  }
  for (size_t side = 0; side < old.doors.size(); ++side) maze.doors[side] = old.doors[side] + shift;
  for (const Tile crack : old.cracks) maze.cracks.push_back(crack + shift);
  join_pieces(maze, random);
  open_loops(maze, loops_in_a_ring, old.centre().x, random);
  open_gates(maze, random);
  return maze;
}

/// Closes a few gaps and opens as many walls.
void move_walls(Labyrinth& maze, Random& random) {
  std::vector<Tile> gaps = open_tiles(maze.walls);
  std::erase_if(gaps, [&](Tile tile) {
    return is_waypoint(tile) || maze.in_precinct(tile) || std::ranges::count(maze.gates, tile) > 0;
  });
  random.shuffle(gaps);
  open_loops(maze, walls_moved, 0, random);
  maze::Flood flood;
  int32_t left = walls_moved;
  for (const Tile gap : gaps) {
    maze.walls[gap] = Block::wall;
    if (detour(maze, gap, flood) == maze::unreachable) {
      maze.walls[gap] = Block::floor;
    } else if (--left == 0) {
      return;
    }
  }
}

void crack_walls(Labyrinth& maze, Random& random) {
  constexpr int32_t least_detour = 14;
  constexpr int32_t spacing = 4;
  maze::Flood flood;
  for (const Tile wall : movable_walls(maze, random)) {
    if (std::ssize(maze.cracks) >= std::ssize(maze.walls.cells) / blocks_per_crack) return;
    const bool crowded = std::ranges::any_of(maze.cracks, [&](Tile other) { return chebyshev(wall, other) < spacing; });
    if (!crowded && detour(maze, wall, flood) >= least_detour) maze.cracks.push_back(wall);
  }
}

Labyrinth overnight(const Labyrinth& old, int32_t day, Random& random) {
  if (maze_size(day) > old.walls.width) return grown(old, random);
  Labyrinth maze{.walls = old.walls, .gates = old.gates, .doors = old.doors, .cracks = old.cracks};
  move_walls(maze, random);
  return maze;
}

}  // namespace

void clear_court(Labyrinth& maze) {
  fill(maze.walls, Area::around(maze.centre(), court_reach), Block::floor);
  fill(maze.walls, Area::around(maze.centre(), pagoda_reach), Block::wall);
  fill(maze.walls, {maze.centre().x, maze.centre().y, 1, pagoda_reach + 1}, Block::floor);
}

std::vector<Labyrinth> build_labyrinths(Seed seed, int32_t days) {
  std::vector<Labyrinth> all;
  for (int32_t day = 1; day <= days; ++day) {
    Random random = Random::stream(seed, "level", day);
    Labyrinth maze = day == 1 ? first_maze(random) : overnight(all.back(), day, random);
    crack_walls(maze, random);
    plan_routes(maze);
    place_springs(maze, Random::stream(seed, "springs"));
    place_landmarks(maze, Random::stream(seed, "landmarks"));
    if (day >= first_day_of_passages) dig_passages(maze, random);
    all.push_back(std::move(maze));
  }
  return all;
}

}  // namespace clew::guard
