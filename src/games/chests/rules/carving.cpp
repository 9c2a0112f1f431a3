#include "games/chests/rules/carving.hpp"

#include "maze/distances.hpp"
#include "maze/loops.hpp"
#include "maze/perfect.hpp"

namespace clew::chests {
namespace {

using maze::Block;
using maze::Walls;

constexpr int32_t most_carvings = 2000;

int32_t count_dead_ends(const Walls& walls) { return static_cast<int32_t>(dead_ends(walls).size()); }

/// Never leaves fewer than `kept` dead ends. False if it then runs out of walls to open.
bool open_loops_keeping(Walls& walls, int32_t loops, int32_t kept, Random& random) {
  std::vector<Tile> partitions = maze::partitions(walls);
  random.shuffle(partitions);
  int32_t spare = count_dead_ends(walls) - kept;
  for (const Tile partition : partitions) {
    if (loops == 0) break;
    int32_t lost = 0;
    for (const Direction way : maze::directions) {
      const Tile beside = step(partition, way);
      lost += is_open(walls, beside) && ways_from(walls, beside) == 1 ? 1 : 0;
    }
    if (lost > spare) continue;
    walls[partition] = Block::floor;
    spare -= lost;
    --loops;
  }
  return loops == 0 && spare >= 0;
}

/// From a dead end up to the junction that it hangs on, which is left out.
maze::Path blind_alley(const Walls& walls, Tile dead_end) {
  maze::Path alley;
  for (Tile at = dead_end, last = dead_end; ways_from(walls, at) <= 2;) {
    alley.push_back(at);
    const auto onward = std::ranges::find_if(
        maze::directions, [&](Direction way) { return is_open(walls, step(at, way)) && step(at, way) != last; });
    if (onward == maze::directions.end()) break;
    last = std::exchange(at, step(at, *onward));
  }
  return alley;
}

/// The shortest go first, so that the maze loses little of its size.
void wall_up_spare_dead_ends(Walls& walls, int32_t kept, Random& random) {
  std::vector<Tile> ends = dead_ends(walls);
  random.shuffle(ends);
  std::ranges::stable_sort(ends, {}, [&](Tile end) { return blind_alley(walls, end).size(); });
  ends.resize(ends.size() - static_cast<size_t>(kept));
  for (const Tile end : ends) {
    for (const Tile tile : blind_alley(walls, end)) walls[tile] = Block::wall;
  }
}

}  // namespace

std::vector<Tile> dead_ends_on_islands(const Walls& walls) {
  maze::Flood outer;
  outer.spread(
      walls.area(), Tile{0, 0}, [&](Tile /*from*/, Tile to) { return !is_open(walls, to); },
      [](Tile /*tile*/) { return false; });
  std::vector<Tile> ends = dead_ends(walls);
  std::erase_if(ends, [&](Tile end) {
    return std::ranges::any_of(maze::directions,
                               [&](Direction way) { return outer.distances().at_or(step(end, way), 0) >= 0; });
  });
  return ends;
}

Ids carve_maze(const Plan& plan, Random random) {
  const int32_t wanted = plan.chests + 1;
  const auto on_islands = static_cast<size_t>(plan.loops > 0 ? std::max(2, wanted / 3) : 0);
  for (int32_t carving = 0; carving < most_carvings; ++carving) {
    Walls walls = maze::carve_kruskal(plan.side, plan.side, random);
    if (!open_loops_keeping(walls, plan.loops, wanted, random)) continue;
    wall_up_spare_dead_ends(walls, wanted, random);
    if (dead_ends_on_islands(walls).size() >= on_islands) return ids_of(walls);
  }
  // Only a tuning that leaves no room for islands comes here. Any tree has two dead ends, for a key and an exit.
  return ids_of(maze::carve_prim(plan.side, plan.side, random));
}

}  // namespace clew::chests
