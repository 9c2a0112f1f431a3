// Lower bounds on walking distance, from the distances to a few far-apart blocks: two blocks are at least as far from
// each other as their distances to any third differ.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "maze/walls.hpp"

namespace clew::maze {

class Landmarks {
 public:
  /// What steps cost in a bound. Their ratio is just under the square root of 2, so a bound is never too high.
  static constexpr int32_t straight_cost = 169;
  static constexpr int32_t diagonal_cost = 239;
  static constexpr size_t count = 8;
  /// Within this the tables take 128 MB at most, and no distance can overflow.
  static constexpr size_t most_blocks = size_t{1} << 22;

  /// None: `empty` is true.
  Landmarks() = default;
  /// Spread over the floor that can be reached from `seed`, which is open.
  Landmarks(const Walls& walls, Tile seed);

  bool empty() const { return distances_.cells.empty(); }

  int32_t bound(Tile from, Tile to) const {
    const auto& a = distances_[from];
    const auto& b = distances_[to];
    int32_t most = 0;
    for (size_t index = 0; index < count; ++index) most = std::max(most, gap(a[index], b[index]));
    return most;
  }

 private:
  Grid<std::array<int32_t, count>> distances_;
};

}  // namespace clew::maze
