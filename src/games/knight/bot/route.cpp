#include "games/knight/bot/route.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>

namespace clew::knight {
namespace {

constexpr int32_t step_cost = 3;
constexpr int32_t turn_cost = 2;
constexpr int32_t unknown_cost = 7;
constexpr int32_t shunned_cost = 60;

struct Arrival {
  int32_t cost = INT32_MAX;
  Direction facing = Direction::north;
};

}  // namespace

maze::Path hopeful_route(const bots::MapMemory& map, Tile from, Direction facing, Tile goal, std::optional<Tile> barred,
                         const std::set<Tile>& shunned) {
  // A*, keeping only the cheapest way of arriving on each tile.
  auto best = maze::Grid<Arrival>::filled(map.area().w, map.area().h, {});
  using Entry = std::tuple<int32_t, int32_t, Tile>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  best[from] = {0, facing};
  open.emplace(0, 0, from);
  while (!open.empty() && std::get<Tile>(open.top()) != goal) {
    const auto [estimate, cost, tile] = open.top();
    open.pop();
    if (cost > best[tile].cost) continue;
    for (const Direction direction : maze::directions) {
      const Tile next = step(tile, direction);
      if (!best.contains(next) || next == barred || (map.knows(next) && !map.is_open(next))) continue;
      const int32_t turns = direction == best[tile].facing ? 0 : direction == opposite(best[tile].facing) ? 2 : 1;
      const int32_t total = cost + turns * turn_cost + (map.knows(next) ? step_cost : unknown_cost) +
                            (shunned.contains(next) ? shunned_cost : 0);
      if (total >= best[next].cost) continue;
      best[next] = {total, direction};
      open.emplace(total + step_cost * manhattan(next, goal), total, next);
    }
  }
  if (open.empty()) return {};
  maze::Path way{goal};
  while (way.back() != from) way.push_back(step(way.back(), opposite(best[way.back()].facing)));
  std::ranges::reverse(way);
  return way;
}

}  // namespace clew::knight
