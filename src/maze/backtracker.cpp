#include "maze/backtracker.hpp"

#include <array>

#include "maze/chambers.hpp"

namespace clew::maze {

Walls carve_backtracker(int32_t width, int32_t height, Random& random) {
  Walls walls = Walls::filled(width, height, Block::wall);
  std::vector<Tile> trail{random_chamber(walls, random)};
  walls[trail.back()] = Block::floor;
  const auto is_fresh = [&](Tile next, Direction /*way*/) { return !is_open(walls, next); };
  while (!trail.empty()) {
    if (const std::optional<Direction> way = pick_neighbour(walls, trail.back(), random, is_fresh)) {
      trail.push_back(join_chambers(walls, trail.back(), *way));
    } else {
      trail.pop_back();
    }
  }
  return walls;
}

}  // namespace clew::maze
