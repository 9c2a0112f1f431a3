#include "maze/backtracker.hpp"

#include <array>

namespace clew::maze {

Walls carve_backtracker(int32_t width, int32_t height, Random& random) {
  Walls walls = Walls::filled(width, height, Block::wall);
  const Area inside = walls.area().grown(-1);
  const int32_t column = random.below((width - 1) / 2);
  const int32_t row = random.below((height - 1) / 2);
  std::vector<Tile> trail{{2 * column + 1, 2 * row + 1}};
  walls[trail.back()] = Block::floor;
  while (!trail.empty()) {
    const Tile here = trail.back();
    std::array<Direction, 4> fresh{};
    int32_t count = 0;
    for (const Direction direction : directions) {
      const Tile next = step(here, direction, 2);
      if (inside.contains(next) && walls[next] == Block::wall) fresh[count++] = direction;
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Direction direction = fresh[random.below(count)];
    walls[step(here, direction)] = Block::floor;
    trail.push_back(step(here, direction, 2));
    walls[trail.back()] = Block::floor;
  }
  return walls;
}

}  // namespace clew::maze
