#include "games/knight/bot/navigator.hpp"

#include <algorithm>
#include <utility>

#include "games/knight/bot/route.hpp"

namespace clew::knight {
namespace {

/// In a room every tile is a junction, so those this near each other count as one.
constexpr int32_t junction_spacing = 3;
/// What a bot that watches the clock keeps in hand for each floor.
constexpr Ticks needed_per_floor = seconds(45);
/// An enemy this near will not let him stand and wait for the compass.
constexpr int32_t pestering_range = 7;

template <class Range, class T>
bool holds(const Range& range, const T& value) {
  return std::ranges::find(range, value) != range.end();
}

}  // namespace

Navigator::Navigator(const Tactics& tactics, const Floor& floor)
    : tactics_(tactics),
      map_(tactics.skill, floor.walls.width, floor.walls.height, junction_spacing),
      is_drawn_(floor.drawn.has_value()) {
  if (!floor.drawn) stairs_ = floor.stairs();
}

void Navigator::learn(const Percept& percept) {
  if (!percept.tiles.empty()) map_.stand_on(percept.from);
  for (const SeenTile& seen : percept.tiles) {
    const bool rough = is_drawn_ && !is_firm(seen.ground) && seen.ground != Ground::pit;
    map_.see(seen.tile, rough ? maze::Block::floor : seen.block);
    if (rough)
      rough_.insert(seen.tile);
    else
      rough_.erase(seen.tile);
  }

  // What he remembers at his feet and does not see there is gone.
  std::erase_if(potions_, [&](Tile potion) { return manhattan(potion, percept.from) <= 1; });
  for (const Tile potion : percept.potions) {
    if (!holds(potions_, potion)) potions_.push_back(potion);
  }
  std::erase_if(enemies_, [&](const SeenEnemy& known) {
    return tactics_.skill == bots::Skill::perfect || manhattan(known.tile, percept.from) <= 2 ||
           std::ranges::find(percept.enemies, known.id, &SeenEnemy::id) != percept.enemies.end();
  });
  enemies_.insert(enemies_.end(), percept.enemies.begin(), percept.enemies.end());

  if (percept.key) key_ = percept.key;
  if (percept.door) door_ = percept.door;
  if (percept.stairs) stairs_ = percept.stairs;
  if (percept.compass && !bearing_)
    bearing_ = Bearing{centre_of(percept.from), forward(*percept.compass), tactics_.moves_per_bearing};
}

maze::Path Navigator::way_within(const Self& self, const std::vector<Tile>& goals, int32_t range) {
  if (std::ranges::none_of(goals, [&](Tile goal) { return manhattan(self.tile, goal) <= range; })) return {};
  const std::optional<Tile> locked = locked_door(self);
  const auto can_step = [&](Tile last, Tile next) {
    return map_.is_open(next) && next != locked && next != stairs_ && !rough_.contains(next) &&
           flood_.distances()[last] < range;
  };
  const std::optional<Tile> goal = flood_.spread(map_.area(), self.tile, can_step,
                                                 [&](Tile tile) { return tile != self.tile && holds(goals, tile); });
  return goal ? flood_.path_to(*goal) : maze::Path{};
}

maze::Path Navigator::way_round(const Self& self, const maze::Path& way, const std::vector<SeenEnemy>& enemies) {
  constexpr int32_t longest_detour = 8;
  const auto can_step = [&](Tile last, Tile next) {
    return map_.is_open(next) && next != locked_door(self) && flood_.distances()[last] < longest_detour &&
           std::ranges::count(enemies, next, &SeenEnemy::tile) == 0;
  };
  const std::optional<Tile> goal =
      flood_.spread(map_.area(), self.tile, can_step, [&](Tile tile) { return tile != self.tile && holds(way, tile); });
  return goal ? flood_.path_to(*goal) : maze::Path{};
}

std::set<Tile> Navigator::watched_tiles() {
  std::set<Tile> watched = rough_;
  const auto may_be_open = [&](Tile tile) {
    return map_.area().contains(tile) && (!map_.knows(tile) || map_.is_open(tile));
  };
  for (const SeenEnemy& enemy : enemies_) {
    if (enemy.kind == EnemyKind::wizard) {
      for (const Direction way : maze::directions) {
        for (int32_t tiles = 1; tiles <= tactics_.wizards_berth && may_be_open(step(enemy.tile, way, tiles)); ++tiles)
          watched.insert(step(enemy.tile, way, tiles));
      }
    } else if (!enemy.hostile && tactics_.sleepers_berth > 0) {
      const auto can_step = [&](Tile last, Tile next) {
        return may_be_open(next) && flood_.distances()[last] < tactics_.sleepers_berth;
      };
      flood_.spread(map_.area(), enemy.tile, can_step, [&](Tile tile) {
        watched.insert(tile);
        return false;
      });
    }
  }
  return watched;
}

maze::Path Navigator::way_to_prey(const Self& self) {
  if (tactics_.watches_clock && self.ticks_left < needed_per_floor * (last_floor - self.level + 1)) return {};
  std::vector<Tile> prey;
  prey.reserve(enemies_.size() + 1);
  for (const SeenEnemy& enemy : enemies_) prey.push_back(enemy.tile);
  if (key_ && !self.has_key) prey.push_back(*key_);
  maze::Path way = way_within(self, prey, tactics_.hunting_range);
  if (way.empty() || tactics_.wizards_berth == 0) return way;
  // A way round leads away from its end at first, and he must not then turn to other prey.
  return travel(
      self, !route_.empty() && route_.back() != self.tile && holds(prey, route_.back()) ? route_.back() : way.back());
}

maze::Path Navigator::travel(const Self& self, Tile goal) {
  route_.erase(route_.begin(), std::ranges::find(route_, self.tile));
  const std::optional<Tile> locked = locked_door(self);
  const auto is_shut = [&](Tile tile) { return tile == locked || (map_.knows(tile) && !map_.is_open(tile)); };
  if (std::set<Tile> watched = watched_tiles(); watched != shunned_) {
    shunned_ = std::move(watched);
    route_.clear();
  }
  if (route_.empty() || route_.back() != goal || std::ranges::any_of(route_, is_shut))
    route_ = hopeful_route(map_, self.tile, self.facing, goal, locked, shunned_);
  return route_;
}

maze::Path Navigator::follow_bearing(const Self& self) {
  if (bearing_ && bearing_->moves_left-- > 0) {
    for (Point& at = bearing_->searched_to; map_.area().contains(maze::tile_at(at)); at += bearing_->way / 2) {
      if (map_.knows(maze::tile_at(at))) continue;
      if (maze::Path way = travel(self, maze::tile_at(at)); way.size() > 1) return way;
    }
  }
  bearing_.reset();
  std::vector<Tile> pests;
  for (const SeenEnemy& enemy : enemies_) {
    if (enemy.hostile) pests.push_back(enemy.tile);
  }
  return way_within(self, pests, pestering_range);
}

maze::Path Navigator::plan(const Self& self) {
  std::erase(potions_, self.tile);
  if (self.hp < full_health) {
    const bool bonus_is_near = tactics_.tops_up && self.level == last_floor && self.has_key;
    const int32_t range = tactics_.potion_range * (bonus_is_near ? 4 : self.hp <= 2 ? 2 : 1);
    if (maze::Path way = way_within(self, potions_, range); !way.empty()) return way;
  }
  if (maze::Path way = way_to_prey(self); !way.empty()) return way;
  if (std::exchange(has_key_, self.has_key) != self.has_key) bearing_.reset();
  const std::optional<Tile> goal = self.has_key ? stairs_ : key_;
  return goal ? travel(self, *goal) : follow_bearing(self);
}

}  // namespace clew::knight
