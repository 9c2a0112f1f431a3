#include "maze/landmarks.hpp"

#include <bit>
#include <limits>

namespace clew::maze {
namespace {

constexpr int32_t far = std::numeric_limits<int32_t>::max();
/// The four straight ones come first.
constexpr std::array<Tile, 8> strides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// For each block, a bit for each of the strides that can be taken from it.
Grid<uint8_t> find_moves(const Walls& walls) {
  auto moves = Grid<uint8_t>::like(walls);
  for (const Tile tile : walls.area()) {
    if (!is_open(walls, tile)) continue;
    for (size_t index = 0; index < strides.size(); ++index) {
      const Tile to = tile + strides[index];
      if (is_open(walls, to) && is_open(walls, {to.x, tile.y}) && is_open(walls, {tile.x, to.y})) {
        moves[tile] |= 1 << index;
      }
    }
  }
  return moves;
}

/// Dijkstra's search. No step costs less than a straight one, so the blocks whose distances lie within one straight
/// step of each other are all final together, and three lists in rotation do the work of a heap.
std::vector<int32_t> measure_from(const Grid<uint8_t>& moves, int32_t source) {
  std::vector<int32_t> distances(moves.cells.size(), far);
  std::array<std::vector<int32_t>, 3> bands{{{source}}};
  distances[source] = 0;
  for (size_t band = 0; !bands[band].empty() || !bands[(band + 1) % 3].empty(); band = (band + 1) % 3) {
    for (const int32_t here : bands[band]) {
      for (unsigned ways = moves.cells[here]; ways != 0; ways &= ways - 1) {
        const int way = std::countr_zero(ways);
        const int32_t next = here + strides[way].y * moves.width + strides[way].x;
        const int32_t distance = distances[here] + (way < 4 ? Landmarks::straight_cost : Landmarks::diagonal_cost);
        if (distance >= distances[next]) continue;
        distances[next] = distance;
        bands[distance / Landmarks::straight_cost % 3].push_back(next);
      }
    }
    bands[band].clear();
  }
  return distances;
}

int32_t farthest(const std::vector<int32_t>& distances) {
  const auto reached = [](int32_t distance) { return distance == far ? -1 : distance; };
  return static_cast<int32_t>(std::ranges::max_element(distances, {}, reached) - distances.begin());
}

}  // namespace

Landmarks::Landmarks(const Walls& walls, Tile seed) : distances_(decltype(distances_)::like(walls)) {
  const Grid<uint8_t> moves = find_moves(walls);
  // Each landmark is the block farthest from all those before it.
  std::vector<int32_t> to_nearest = measure_from(moves, static_cast<int32_t>(walls.index(seed)));
  for (size_t landmark = 0; landmark < count; ++landmark) {
    const std::vector<int32_t> distances = measure_from(moves, farthest(to_nearest));
    for (size_t block = 0; block < distances.size(); ++block) {
      distances_.cells[block][landmark] = distances[block];
      to_nearest[block] = landmark == 0 ? distances[block] : std::min(to_nearest[block], distances[block]);
    }
  }
}

}  // namespace clew::maze
