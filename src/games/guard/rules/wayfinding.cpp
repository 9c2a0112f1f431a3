#include "games/guard/rules/wayfinding.hpp"

#include "games/guard/rules/routes.hpp"

namespace clew::guard {
namespace {

bool is_shorter(const Path& one, const Path& other) { return one.size() < other.size(); }

/// The two shortest routes through the gap that are not the one he has. A drawn maze may have fewer.
std::vector<Path> new_routes(const Turn& turn, const Admirer& admirer, Tile gap) {
  std::array<Path, gate_count> ways = ways_to_doors(turn.maze, turn.day.walls, gap + (gap - admirer.tile), gap);
  std::ranges::stable_sort(ways, is_shorter);
  std::vector<Path> fresh;
  for (Path& way : ways) {
    if (way.empty()) continue;
    way.insert(way.begin(), gap);
    const bool is_his = way.size() <= admirer.way.size() && std::equal(way.begin(), way.end(), admirer.way.rbegin());
    way.insert(way.begin(), admirer.tile);
    if (!is_his && fresh.size() < 2) fresh.push_back(std::move(way));
  }
  return fresh;
}

}  // namespace

void follow(Admirer& admirer, const Path& path) { admirer.way.assign(path.rbegin(), path.rend() - 1); }

void consider_gaps(Turn& turn, Admirer& admirer) {
  for (const Tile gap : turn.day.broken) {
    if (manhattan(gap, admirer.tile) != 1 || std::ranges::count(admirer.gaps_met, gap) > 0) continue;
    admirer.gaps_met.push_back(gap);
    const std::vector<Path> fresh = new_routes(turn, admirer, gap);
    const int32_t choice = std::min(turn.day.random.below(3), static_cast<int32_t>(fresh.size()));
    if (choice > 0) follow(admirer, fresh[choice - 1]);
    turn.events.emplace_back(Rerouted{admirer.id, choice});
  }
}

bool try_passage(Turn& turn, Admirer& admirer) {
  for (const Passage& passage : turn.maze.passages) {
    if (passage.mouths[0] != admirer.tile) continue;
    const int32_t percent = admirer.kind == Kind::hider ? 100 : turn.tuning.admirers.find_passage_percent;
    if (!turn.day.random.chance(percent, 100)) return false;
    turn.events.emplace_back(PassageUsed{Side::admirer, admirer.tile.x, admirer.tile.y});
    admirer.tile = admirer.next = passage.mouths[1];
    follow(admirer, std::ranges::min(ways_to_doors(turn.maze, turn.day.walls, admirer.tile), is_shorter));
    admirer.begin(Doing::underground, 3 * passage_ticks);
    return true;
  }
  return false;
}

bool claim_spot(Turn& turn, Admirer& admirer) {
  std::array<bool, spot_count> taken{};
  for (const Admirer& other : turn.day.admirers) {
    if (other.spot) taken[*other.spot] = true;
  }
  const auto free = static_cast<int32_t>(std::ranges::find(taken, false) - taken.begin());
  if (free == spot_count) return false;
  admirer.spot = free;
  follow(admirer, way_across_court(turn.maze, admirer.tile, turn.maze.spot(free)));
  return true;
}

void join_queue(const Labyrinth& maze, Admirer& admirer) {
  constexpr std::array<Tile, 6> places{{{-3, 2}, {3, 2}, {-2, 1}, {2, 1}, {-3, 1}, {3, 1}}};
  Tile place = places[admirer.id % places.size()];
  // A crowd lines both sides of the pagoda.
  if (admirer.march) place.y -= admirer.id / static_cast<int32_t>(places.size()) % 4;
  follow(admirer, way_across_court(maze, admirer.tile, maze.centre() + place));
}

}  // namespace clew::guard
