#include "games/knight/rules/ants.hpp"

#include "games/knight/rules/blows.hpp"
#include "maze/distances.hpp"

namespace clew::knight {
namespace {

constexpr Ticks lunge_ticks = 4;
/// How often a resting ant looks about, and how long a chasing one waits behind another.
constexpr Ticks glance_ticks = 4;

/// The walk from the ant to the knight, both included, if it is `reach` steps or fewer.
maze::Path way_to_knight(const State& state, const Enemy& ant, int32_t reach, bool round_others) {
  const Tile knight = state.knight.body.tile;
  if (manhattan(ant.body.tile, knight) > reach) return {};
  maze::Flood flood;
  const auto can_step = [&](Tile from, Tile to) {
    if (flood.distances()[from] + 1 + manhattan(to, knight) > reach) return false;
    return to == knight || (round_others ? is_free(state, to) : state.floor.is_passable(to));
  };
  flood.spread(state.floor.walls.area(), ant.body.tile, can_step, [&](Tile tile) { return tile == knight; });
  return flood.path_to(knight);
}

void step_to(Enemy& ant, Tile next, Ticks ticks) {
  ant.body.facing = direction_to(ant.body.tile, next);
  ant.body.move_to(next, ticks);
  ant.begin(EnemyAction::stepping, ticks);
}

void rest(const AntTuning& tuning, Enemy& ant, Random& random) {
  ant.begin(EnemyAction::resting, 1 + random.between(tuning.rest_ticks / 2, tuning.rest_ticks * 3 / 2));
}

void wander(const AntTuning& tuning, State& state, Enemy& ant) {
  const Tile next = step(ant.body.tile, state.random.pick(maze::directions));
  if (ant.action == EnemyAction::resting && ant.busy.total > 0 && is_free(state, next)) {
    step_to(ant, next, tuning.wander_step_ticks);
  } else {
    rest(tuning, ant, state.random);
  }
}

void wind_up(const State& state, Enemy& ant, Ticks ticks, Events& events) {
  ant.body.facing = direction_to(ant.body.tile, state.knight.body.tile);
  ant.begin(EnemyAction::winding_up, ticks);
  events.emplace_back(WindUp{ant.id, ant.kind});
}

void chase(const AntTuning& tuning, State& state, Enemy& ant, Events& events) {
  const maze::Path way = way_to_knight(state, ant, tuning.give_up_distance, true);
  if (way.size() == 2) {
    wind_up(state, ant, tuning.wind_up_ticks, events);
  } else if (!way.empty()) {
    step_to(ant, way[1], tuning.chase_step_ticks);
  } else if (const maze::Path queue = way_to_knight(state, ant, tuning.give_up_distance, false); queue.empty()) {
    ant.chasing = false;
    rest(tuning, ant, state.random);
  } else if (is_free(state, queue[1])) {
    step_to(ant, queue[1], tuning.chase_step_ticks);
  } else {
    ant.begin(EnemyAction::resting, glance_ticks);
  }
}

void bite(const Tuning& tuning, State& state, Enemy& ant, Events& events) {
  events.emplace_back(Bite{ant.id});
  ant.begin(EnemyAction::recovering, tuning.ant.recover_ticks);
  if (manhattan(ant.body.tile, state.knight.body.tile) != 1) return;
  ant.body.facing = direction_to(ant.body.tile, state.knight.body.tile);
  strike_knight(tuning, state, Attacker::ant, ant.body.facing, events);
}

/// A wounded ant springs back over the tile that it was knocked from.
void spring(const Tuning& tuning, State& state, Enemy& ant, Events& events) {
  const Tile ahead = step(ant.body.tile, ant.body.facing);
  if (ant.wounds > 0 && is_free(state, ahead) && step(ahead, ant.body.facing) == state.knight.body.tile) {
    ant.body.move_to(ahead, lunge_ticks);
  }
  bite(tuning, state, ant, events);
}

void look_about(const AntTuning& tuning, const State& state, Enemy& ant, Events& events) {
  if (ant.chasing || way_to_knight(state, ant, tuning.notice_distance, false).empty()) return;
  ant.chasing = true;
  if (ant.action == EnemyAction::resting) ant.busy = {};
  events.emplace_back(AntNoticed{ant.id});
}

}  // namespace

void move_ant(const Tuning& tuning, State& state, Enemy& ant, Events& events) {
  ant.body.slide.advance();
  ant.busy.advance();
  if (state.ticks_left % glance_ticks == 0) look_about(tuning.ant, state, ant, events);
  if (ant.busy.running()) return;

  if (ant.action == EnemyAction::stunned) {
    wind_up(state, ant, tuning.ant.revenge_ticks, events);
  } else if (ant.action == EnemyAction::winding_up) {
    spring(tuning, state, ant, events);
  } else if (ant.chasing) {
    chase(tuning.ant, state, ant, events);
  } else {
    wander(tuning.ant, state, ant);
  }
}

}  // namespace clew::knight
