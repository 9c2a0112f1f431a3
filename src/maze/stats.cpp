#include "maze/stats.hpp"

#include <vector>

#include "maze/disjoint_sets.hpp"

namespace clew::maze {

Stats stats_of(const Walls& walls) {
  Stats stats{walls.width, walls.height};
  // Only two rows are held: in `sets`, the row above comes first and then this one.
  constexpr int32_t none = -1;
  const int32_t width = walls.width;
  DisjointSets sets(2 * width);
  for (int32_t y = 0; y < walls.height; ++y) {
    const auto join = [&](int32_t a, int32_t b) { sets.join(a, b) ? --stats.components : ++stats.loops; };
    for (int32_t x = 0; x < width; ++x) {
      if (!is_open(walls, {x, y})) continue;
      ++stats.open;
      ++stats.components;
      if (ways_from(walls, {x, y}) == 1) ++stats.dead_ends;
      if (is_open(walls, {x - 1, y})) join(width + x - 1, width + x);
      if (is_open(walls, {x, y - 1})) join(x, width + x);
    }
    DisjointSets next(2 * width);
    std::vector<int32_t> first_of(2 * static_cast<size_t>(width), none);
    for (int32_t x = 0; x < width; ++x) {
      if (!is_open(walls, {x, y})) continue;
      int32_t& first = first_of[sets.find(width + x)];
      if (first == none) first = x;
      next.join(first, x);
    }
    sets = std::move(next);
  }
  return stats;
}

}  // namespace clew::maze
