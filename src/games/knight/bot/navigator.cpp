#include "games/knight/bot/navigator.hpp"

#include <algorithm>

namespace clew::knight {
namespace {

/// In a room every tile is a junction, so those this near each other count as one.
constexpr int32_t junction_spacing = 3;
constexpr int32_t decisions_per_bearing = 45;
/// With one bearing, the key is guessed to be this share of the way to the edge.
constexpr Fixed guessed_share = 0.6_fx;
/// A step nearer the goal is worth this many steps of walking to an opening.
constexpr int32_t pull_of_goal = 2;

Fixed cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

}  // namespace

Navigator::Navigator(const Tactics& tactics, int32_t level)
    : tactics_(tactics), map_(tactics.skill, floor_sizes[level - 1], floor_sizes[level - 1], junction_spacing) {}

void Navigator::learn(const Percept& percept) {
  if (!percept.tiles.empty()) map_.stand_on(percept.from);
  for (const SeenTile& seen : percept.tiles) {
    map_.see(seen.tile, seen.block);
    std::erase(potions_, seen.tile);
    std::erase_if(enemies_, [&](const SeenEnemy& enemy) { return enemy.tile == seen.tile; });
  }
  // What is at his feet and not seen is gone.
  std::erase(potions_, percept.from);
  std::erase_if(enemies_, [&](const SeenEnemy& known) {
    return tactics_.skill == bots::Skill::perfect || chebyshev(known.tile, percept.from) <= 1 ||
           std::ranges::find(percept.enemies, known.id, &SeenEnemy::id) != percept.enemies.end();
  });
  enemies_.insert(enemies_.end(), percept.enemies.begin(), percept.enemies.end());
  for (const Tile potion : percept.potions) {
    if (std::ranges::find(potions_, potion) == potions_.end()) potions_.push_back(potion);
  }
  if (percept.key) key_ = percept.key;
  if (percept.compass && patience_ == 0) read_compass(percept.from, *percept.compass);
}

void Navigator::read_compass(Tile from, Angle angle) {
  const Point ray = forward(angle);
  const auto along = [&](Fixed distance) { return maze::tile_at(centre_of(from) + ray * distance); };
  Fixed to_edge;
  while (map_.area().contains(along(to_edge + 1_fx))) to_edge += 1_fx;
  Fixed distance = to_edge * guessed_share;
  if (tactics_.triangulates && bearing_) {
    const Point earlier = forward(bearing_->angle);
    const Fixed spread = cross(ray, earlier);
    if (abs(spread) > 0.2_fx)
      distance = std::clamp(cross(centre_of(bearing_->from - from), earlier) / spread, 0_fx, to_edge);
  }
  bearing_ = Bearing{from, angle};
  guess_ = along(distance);
  patience_ = decisions_per_bearing;
  opening_.reset();
}

maze::Path Navigator::way_within(Tile from, const std::vector<Tile>& goals, int32_t range) {
  if (std::ranges::none_of(goals, [&](Tile goal) { return manhattan(from, goal) <= range; })) return {};
  maze::Path way =
      map_.way_to(from, [&](Tile tile) { return tile != from && std::ranges::find(goals, tile) != goals.end(); });
  if (std::ssize(way) > range + 1) way.clear();
  return way;
}

maze::Path Navigator::explore_towards(Tile from, Tile goal) {
  flood_.spread(
      map_.area(), from, [&](Tile /*last*/, Tile next) { return map_.is_open(next); }, [](Tile) { return false; });
  if (maze::Path way = flood_.path_to(goal); way.size() > 1) return way;

  if (!opening_ || !map_.is_frontier(*opening_) || flood_.distances()[*opening_] == maze::unreachable) {
    opening_.reset();
    int32_t least = INT32_MAX;
    for (const Tile tile : flood_.reached()) {
      const int32_t cost = flood_.distances()[tile] + pull_of_goal * manhattan(tile, goal);
      if (cost < least && map_.is_frontier(tile)) {
        least = cost;
        opening_ = tile;
      }
    }
  }
  if (!opening_) return {};
  maze::Path way = flood_.path_to(*opening_);
  for (const Direction direction : maze::directions) {
    const Tile beyond = step(*opening_, direction);
    if (way.back() == *opening_ && map_.area().contains(beyond) && !map_.knows(beyond)) way.push_back(beyond);
  }
  return way;
}

maze::Path Navigator::seek_key(Tile from) {
  if (key_) return explore_towards(from, *key_);
  if (patience_ == 0) return {};
  // Standing by the guess with no key in sight, he looks a little further and then asks again.
  constexpr int32_t last_look = 6;
  patience_ = chebyshev(from, guess_) <= 2 ? std::min(patience_ - 1, last_look) : patience_ - 1;
  if (map_.is_open(guess_) && bearing_) {
    const Tile further = maze::tile_at(centre_of(guess_) + forward(bearing_->angle) * 1.5_fx);
    if (map_.area().contains(further)) guess_ = further;
  }
  maze::Path way = explore_towards(from, guess_);
  if (way.empty()) patience_ = 0;
  return way;
}

bool Navigator::has_time_to_spare(const Self& self) const {
  constexpr Ticks needed_per_floor = seconds(50);
  return !tactics_.watches_clock || self.ticks_left > needed_per_floor * (last_floor - self.level + 1);
}

maze::Path Navigator::plan(const Self& self) {
  if (self.hp < full_health) {
    const int32_t range = self.hp <= 2 ? 2 * tactics_.potion_range : tactics_.potion_range;
    if (maze::Path way = way_within(self.tile, potions_, range); !way.empty()) return way;
  }
  if (has_time_to_spare(self)) {
    std::vector<Tile> prey;
    for (const SeenEnemy& enemy : enemies_) prey.push_back(enemy.tile);
    if (maze::Path way = way_within(self.tile, prey, tactics_.hunting_range); !way.empty()) return way;
  }
  return self.has_key ? explore_towards(self.tile, {map_.area().w - 1, 0}) : seek_key(self.tile);
}

}  // namespace clew::knight
