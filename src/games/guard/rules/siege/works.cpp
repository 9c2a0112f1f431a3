#include "games/guard/rules/siege/works.hpp"

#include "games/guard/rules/routes.hpp"

namespace clew::guard::siege {
namespace {

constexpr int32_t trowel_jobs = 2;

bool holds(const std::vector<Tile>& tiles, Tile tile) { return std::ranges::count(tiles, tile) > 0; }

void toggle(std::vector<Tile>& tiles, Tile tile) {
  if (std::erase(tiles, tile) == 0) tiles.push_back(tile);
}

/// In a drawn maze a crossing may be wall, a corner floor, and a gap in use.
bool suits_its_job(const Labyrinth& maze, Tile tile) {
  if (is_waypoint(tile)) return is_open(maze.walls, tile);
  if (is_waypoint(bunch_of(tile))) return !is_open(maze.walls, tile) && is_open(maze.walls, bunch_of(tile));
  return tile != maze.drawn->start && !holds(maze.drawn->vineyards, tile);
}

bool shuts_the_way(const Labyrinth& maze, Tile gap) {
  maze::Walls walls = maze.walls;
  walls[gap] = maze::Block::wall;
  return !is_one_maze(maze, walls);
}

/// Whether Ariadne's court still reaches every open block that it reaches in `maze`.
bool cuts_nothing_off(const Labyrinth& maze, const maze::Walls& walls) {
  const maze::Distances steps = maze::distances_from(walls, maze.centre());
  return std::ranges::all_of(open_tiles(walls), [&](Tile tile) {
    return steps[tile] != maze::unreachable || maze.from_her[tile] == maze::unreachable;
  });
}

}  // namespace

bool is_one_maze(const Labyrinth& maze, const maze::Walls& walls) {
  if (maze.drawn) return cuts_nothing_off(maze, walls);
  constexpr size_t crossings_in_court = size_t{court_reach + 1} * (court_reach + 1);
  const maze::Flood flood = flood_waypoints(maze, walls, {1, 1});
  return flood.reached().size() + crossings_in_court == flood.distances().cells.size();
}

std::optional<Job> job_at(const Siege& siege, Tile tile) {
  const Labyrinth& maze = siege.maze;
  if (!maze.walls.area().grown(-1).contains(tile) || maze.in_precinct(tile) || holds(maze.cracks, tile) ||
      std::ranges::count(maze.landmarks, tile, &Landmark::tile) > 0)
    return std::nullopt;
  if (maze.drawn && !suits_its_job(maze, tile)) return std::nullopt;
  if (is_waypoint(tile)) return holds(siege.pits, tile) ? Job::fill : Job::dig;
  if (is_waypoint(bunch_of(tile))) return holds(siege.vines, tile) ? Job::uproot : Job::plant;
  return is_open(maze.walls, tile) ? Job::build : Job::open;
}

int32_t jobs_left(const SiegeTuning& tuning, const Siege& siege) {
  return tuning.jobs + (siege.has(Gift::trowel) ? trowel_jobs : 0) - static_cast<int32_t>(siege.tonight.size());
}

std::optional<Hitch> hitch_at(const SiegeTuning& tuning, const Siege& siege, Tile tile) {
  const std::optional<Job> job = job_at(siege, tile);
  if (!job) return Hitch::fixed;
  if (jobs_left(tuning, siege) <= 0 && !holds(siege.tonight, tile)) return Hitch::tired;
  if (job == Job::dig && std::ssize(siege.pits) >= tuning.pits) return Hitch::no_more_pits;
  if (job == Job::plant && std::ssize(siege.vines) >= tuning.vines) return Hitch::no_more_vines;
  if (job == Job::build && shuts_the_way(siege.maze, tile)) return Hitch::shuts_the_way;
  return std::nullopt;
}

std::vector<Tile> workable(const SiegeTuning& tuning, const Siege& siege) {
  std::vector<Tile> tiles;
  for (const Tile tile : siege.maze.walls.area()) {
    if (!hitch_at(tuning, siege, tile)) tiles.push_back(tile);
  }
  return tiles;
}

int32_t choice_for(const SiegeTuning& tuning, const Siege& siege, Tile tile) {
  const std::vector<Tile> tiles = workable(tuning, siege);
  return 1 + static_cast<int32_t>(std::ranges::find(tiles, tile) - tiles.begin());
}

void work(Siege& siege, Tile tile) {
  const std::optional<Job> job = job_at(siege, tile);
  toggle(siege.tonight, tile);
  if (job == Job::dig || job == Job::fill) return toggle(siege.pits, tile);
  if (job == Job::plant || job == Job::uproot) return toggle(siege.vines, tile);
  siege.maze.walls[tile] = job == Job::build ? maze::Block::wall : maze::Block::floor;
  plan_routes(siege.maze);
}

}  // namespace clew::guard::siege
