#include "games/knight/rules/wizards.hpp"

#include <algorithm>

#include "games/knight/rules/blows.hpp"

namespace clew::knight {
namespace {

constexpr Fixed ball_reach = 0.5_fx;

/// Whether the ball ends here.
bool fly(const Tuning& tuning, State& state, Ball& ball, Events& events) {
  const Point heading = centre_of(step({}, ball.direction));
  ball.position += heading / tuning.wizard.ball_ticks_per_tile;
  const bool hit = within(ball.position, state.knight.body.position(), ball_reach);
  if (!hit && state.floor.is_passable(maze::tile_at(ball.position))) return false;
  events.emplace_back(BallBurst{ball.position.x, ball.position.y});
  if (hit) strike_knight(tuning, state, Attacker::ball, ball.direction, events);
  return true;
}

}  // namespace

std::optional<Direction> line_of_fire(const State& state, Tile from, int32_t range) {
  const Tile knight = state.knight.body.tile;
  if ((from.x != knight.x && from.y != knight.y) || manhattan(from, knight) > range) return std::nullopt;
  const Direction direction = direction_to(from, knight);
  for (Tile tile = from; tile != knight; tile = step(tile, direction)) {
    if (!state.floor.is_passable(tile)) return std::nullopt;
  }
  return direction;
}

void move_wizard(const WizardTuning& tuning, State& state, Enemy& wizard, Events& events) {
  wizard.body.slide.advance();
  wizard.busy.advance();
  if (wizard.busy.running()) return;

  const std::optional<Direction> aim = line_of_fire(state, wizard.body.tile, tuning.range);
  if (aim) wizard.body.facing = *aim;
  if (wizard.action == EnemyAction::winding_up) {
    state.floor.balls.push_back({centre_of(wizard.body.tile), wizard.body.facing});
    wizard.begin(EnemyAction::recovering, std::max(1, tuning.throw_every_ticks - tuning.wind_up_ticks));
    events.emplace_back(BallThrown{wizard.id});
  } else if (aim) {
    wizard.begin(EnemyAction::winding_up, tuning.wind_up_ticks);
    events.emplace_back(WindUp{wizard.id, wizard.kind});
  } else {
    wizard.begin(EnemyAction::resting, 0);
  }
}

void move_balls(const Tuning& tuning, State& state, Events& events) {
  std::vector<Ball>& balls = state.floor.balls;
  for (auto ball = balls.begin(); ball != balls.end();) {
    ball = fly(tuning, state, *ball, events) ? balls.erase(ball) : ball + 1;
  }
}

}  // namespace clew::knight
