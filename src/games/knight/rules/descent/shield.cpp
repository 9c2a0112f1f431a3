#include "games/knight/rules/descent/shield.hpp"

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/descent/hazards.hpp"
#include "games/knight/rules/descent/wounds.hpp"

namespace clew::knight::descent {
namespace {

constexpr int32_t bell_reach = 3;
constexpr int32_t returned_ticks_per_tile = 4;
constexpr int32_t ball_wounds = 2;

void parry(const Tuning& tuning, State& state, Attacker source, Direction back, Events& events) {
  Run& run = *state.descent;
  Body& body = state.knight.body;
  Enemy* attacker = source == Attacker::ball ? nullptr : enemy_on(state.floor, step(body.tile, back));
  ++run.parries;
  events.emplace_back(Parried{attacker != nullptr ? std::optional(attacker->id) : std::nullopt});
  if (run.wears(Charm::vane)) body.facing = back;
  if (source == Attacker::ball) {
    run.returned.push_back({centre_of(body.tile), back});
    for (const int side : {-1, 1}) {
      if (run.wears(Charm::prism)) run.returned.push_back({centre_of(body.tile), turned(back, side)});
    }
  }
  for (Enemy& enemy : state.floor.enemies) {
    const bool hears_bell = run.wears(Charm::bell) && manhattan(enemy.body.tile, body.tile) <= bell_reach;
    if (&enemy == attacker || hears_bell) stagger(*tuning.descent, enemy);
  }
  if (attacker != nullptr && run.wears(Charm::barbs)) wound(tuning, state, *attacker, 1, Cause::barbs, events);
}

/// Whether it ends here.
bool fly_back(const Tuning& tuning, State& state, Ball& ball, Events& events) {
  ball.position += centre_of(step({}, ball.direction)) / returned_ticks_per_tile;
  const Tile tile = maze::tile_at(ball.position);
  Enemy* enemy = enemy_on(state.floor, tile);
  if (enemy == nullptr && state.floor.is_passable(tile) && state.floor.ground_at(tile) != Ground::puffball)
    return false;
  events.emplace_back(BallBurst{ball.position.x, ball.position.y});
  if (enemy != nullptr) {
    stagger(*tuning.descent, *enemy);
    wound(tuning, state, *enemy, ball_wounds, Cause::ball, events);
  } else {
    disturb(*tuning.descent, state, tile, std::nullopt, events);
  }
  return true;
}

}  // namespace

void time_parry(const Figures& figures, State& state, bool was_up) {
  Run& run = *state.descent;
  count_down(run.parry_left);
  if (!state.knight.shield) {
    // Flapping the shield would otherwise parry everything. One that has just parried is ready at once.
    count_down(run.parry_rest);
    run.parry_left = 0;
  } else if (!was_up) {
    run.parry_left = run.parry_rest == 0 ? Ticks{figures.parry_ticks} : 0;
    run.parry_rest = figures.parry_rest_ticks;
  }
}

bool turn_aside(const Tuning& tuning, State& state, Attacker source, Direction towards, Events& events) {
  Run& run = *state.descent;
  if (!state.knight.shield) return false;
  if (run.parry_left > 0 && source != Attacker::burst) {
    run.parry_rest = 0;
    parry(tuning, state, source, opposite(towards), events);
    return true;
  }
  if (!run.wears(Charm::taproot)) return false;
  events.emplace_back(Blocked{source});
  return true;
}

void move_returned_balls(const Tuning& tuning, State& state, Events& events) {
  std::vector<Ball>& balls = state.descent->returned;
  for (auto ball = balls.begin(); ball != balls.end();) {
    ball = fly_back(tuning, state, *ball, events) ? balls.erase(ball) : ball + 1;
  }
}

}  // namespace clew::knight::descent
