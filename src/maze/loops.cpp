#include "maze/loops.hpp"

#include <algorithm>

namespace clew::maze {

std::vector<Tile> partitions(const Walls& walls) {
  std::vector<Tile> found;
  for (const Tile tile : walls.area().grown(-1)) {
    if (is_open(walls, tile) || tile.x % 2 == tile.y % 2) continue;
    const Direction across = tile.x % 2 == 0 ? Direction::east : Direction::south;
    if (is_open(walls, step(tile, across)) && is_open(walls, step(tile, opposite(across)))) found.push_back(tile);
  }
  return found;
}

void open_loops(Walls& walls, int32_t count, Random& random) {
  std::vector<Tile> chosen = partitions(walls);
  random.shuffle(chosen);
  chosen.resize(std::min(chosen.size(), static_cast<size_t>(count)));
  for (const Tile tile : chosen) walls[tile] = Block::floor;
}

}  // namespace clew::maze
