#include "games/knight/rules/pursuit.hpp"

#include "games/knight/rules/blows.hpp"
#include "maze/distances.hpp"

namespace clew::knight {
namespace {

/// How often a resting enemy looks about, and how long a chasing one waits behind another.
constexpr Ticks glance_ticks = 4;

/// The walk from the enemy to the knight, both included, if it is `reach` steps or fewer.
maze::Path way_to_knight(const State& state, const Enemy& enemy, int32_t reach, bool round_others) {
  const Tile knight = state.knight.body.tile;
  if (manhattan(enemy.body.tile, knight) > reach) return {};
  maze::Flood flood;
  const auto can_step = [&](Tile from, Tile to) {
    if (flood.distances()[from] + 1 + manhattan(to, knight) > reach) return false;
    return to == knight || (round_others ? is_free(state, to) : state.floor.is_walkable(to));
  };
  flood.spread(state.floor.walls.area(), enemy.body.tile, can_step, [&](Tile tile) { return tile == knight; });
  return flood.path_to(knight);
}

void rest(const AntTuning& tuning, Enemy& enemy, Random& random) {
  enemy.begin(EnemyAction::resting, 1 + random.between(tuning.rest_ticks / 2, tuning.rest_ticks * 3 / 2));
}

}  // namespace

void step_to(Enemy& enemy, Tile next, Ticks ticks) {
  enemy.body.facing = direction_to(enemy.body.tile, next);
  enemy.body.move_to(next, ticks);
  enemy.begin(EnemyAction::stepping, ticks);
}

void wander(const AntTuning& tuning, State& state, Enemy& enemy) {
  const Tile next = step(enemy.body.tile, state.random.pick(maze::directions));
  if (enemy.action == EnemyAction::resting && enemy.busy.total > 0 && is_free(state, next)) {
    step_to(enemy, next, tuning.wander_step_ticks);
  } else {
    rest(tuning, enemy, state.random);
  }
}

void wind_up(const State& state, Enemy& enemy, Ticks ticks, Events& events) {
  enemy.body.facing = direction_to(enemy.body.tile, state.knight.body.tile);
  enemy.begin(EnemyAction::winding_up, ticks);
  events.emplace_back(WindUp{enemy.id, enemy.kind});
}

void chase(const AntTuning& tuning, State& state, Enemy& enemy, Events& events) {
  const maze::Path way = way_to_knight(state, enemy, tuning.give_up_distance, true);
  if (way.size() == 2) {
    wind_up(state, enemy, tuning.wind_up_ticks, events);
  } else if (!way.empty()) {
    step_to(enemy, way[1], tuning.chase_step_ticks);
  } else if (const maze::Path queue = way_to_knight(state, enemy, tuning.give_up_distance, false); queue.empty()) {
    enemy.chasing = false;
    rest(tuning, enemy, state.random);
  } else if (is_free(state, queue[1])) {
    step_to(enemy, queue[1], tuning.chase_step_ticks);
  } else {
    enemy.begin(EnemyAction::resting, glance_ticks);
  }
}

void look_about(const AntTuning& tuning, const State& state, Enemy& enemy, Events& events) {
  if (state.ticks_left % glance_ticks != 0) return;
  if (enemy.chasing || way_to_knight(state, enemy, tuning.notice_distance, false).empty()) return;
  enemy.chasing = true;
  if (enemy.action == EnemyAction::resting) enemy.busy = {};
  events.emplace_back(AntNoticed{enemy.id});
}

}  // namespace clew::knight
