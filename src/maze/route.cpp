#include "maze/route.hpp"

#include <algorithm>
#include <utility>

namespace clew::maze {
namespace {

/// A block that has been reached holds the direction of the step into it. The others hold one of these.
enum Mark : uint8_t { shut = 4, fresh, goal };

Route trace_back(const Grid<uint8_t>& marks, Tile from, Tile end) {
  std::vector<Tile> corners{end};
  for (Tile at = end; at != from;) {
    const uint8_t way_in = marks[at];
    at = step(at, static_cast<Direction>(way_in), -1);
    if (marks[at] != way_in) corners.push_back(at);
  }
  std::ranges::reverse(corners);
  return Route::through(std::move(corners));
}

}  // namespace

Route Route::through(std::vector<Tile> corners) {
  Route route{std::move(corners)};
  for (size_t index = 1; index < route.corners.size(); ++index) {
    const Tile from = route.corners[index - 1];
    const Tile to = route.corners[index];
    (from.x == to.x || from.y == to.y ? route.straight : route.diagonal) += chebyshev(from, to);
  }
  return route;
}

Path Route::blocks() const {
  Path path{corners.front()};
  for (const Tile corner : corners) {
    while (path.back() != corner) path.push_back(path.back() + stride_towards(path.back(), corner));
  }
  return path;
}

std::optional<Route> straight_route(const Walls& walls, Tile from, std::span<const Tile> goals) {
  if (!is_open(walls, from)) return std::nullopt;
  auto marks = Grid<uint8_t>::like(walls);
  std::ranges::transform(walls.cells, marks.cells.begin(),
                         [](Block block) { return block == Block::wall ? shut : fresh; });
  for (const Tile tile : goals) {
    if (is_open(walls, tile)) marks[tile] = goal;
  }
  if (std::exchange(marks[from], shut) == goal) return Route::through({from});

  std::vector<Tile> ring{from};
  for (std::vector<Tile> next; !ring.empty(); ring.swap(next), next.clear()) {
    for (const Tile here : ring) {
      for (const Direction direction : directions) {
        const Tile to = step(here, direction);
        const uint8_t mark = marks.at_or(to, shut);
        if (mark <= shut) continue;
        marks[to] = static_cast<uint8_t>(direction);
        if (mark == goal) return trace_back(marks, from, to);
        next.push_back(to);
      }
    }
  }
  return std::nullopt;
}

}  // namespace clew::maze
