#include "maze/braiding.hpp"

#include "maze/chambers.hpp"

namespace clew::maze {

void braid(Walls& walls, Fixed share, Random& random) {
  if (share <= 0_fx) return;
  for (const Tile place : Area{0, 0, walls.width / 2, walls.height / 2}) {
    const Tile here = chamber_at(place.x, place.y);
    if (ways_from(walls, here) != 1 || !random.chance(share)) continue;
    const auto shut = [&](Tile /*next*/, Direction direction) { return !is_open(walls, step(here, direction)); };
    const auto shut_dead_end = [&](Tile next, Direction way) { return shut(next, way) && ways_from(walls, next) == 1; };
    std::optional<Direction> way = pick_neighbour(walls, here, random, shut_dead_end);
    if (!way) way = pick_neighbour(walls, here, random, shut);
    if (way) join_chambers(walls, here, *way);
  }
}

}  // namespace clew::maze
