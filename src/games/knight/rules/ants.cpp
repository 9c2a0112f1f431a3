#include "games/knight/rules/ants.hpp"

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/pursuit.hpp"

namespace clew::knight {
namespace {

constexpr Ticks lunge_ticks = 4;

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

}  // namespace

void move_ant(const Tuning& tuning, State& state, Enemy& ant, Events& events) {
  ant.body.slide.advance();
  ant.busy.advance();
  look_about(tuning.ant, state, ant, events);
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
