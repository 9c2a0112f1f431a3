#include "games/knight/bot/descent/dangers.hpp"

#include "games/knight/rules/descent/creatures.hpp"

namespace clew::knight::descent {
namespace {

std::optional<Ticks> blow_from(const Tuning& tuning, const SeenEnemy& enemy, Tile tile) {
  const int32_t distance = manhattan(enemy.tile, tile);
  const bool aimed = step(enemy.tile, enemy.facing, distance) == tile;
  const auto only_if = [&](bool reaches, Ticks more) {
    return reaches ? std::optional(enemy.ticks_left + more) : std::nullopt;
  };
  const bool bites = distance == 1 || (enemy.kind == EnemyKind::ant && enemy.wounded && aimed && distance == 2);
  if (enemy.action == EnemyAction::stunned)
    return only_if(enemy.kind == EnemyKind::ant && bites, tuning.ant.revenge_ticks);
  if (enemy.action != EnemyAction::winding_up && enemy.action != EnemyAction::darting) return std::nullopt;
  const Ticks ball_pace = tuning.wizard.ball_ticks_per_tile;
  switch (enemy.move) {
    case Move::bite: return only_if(bites, 0);
    case Move::ball: return only_if(aimed, distance * ball_pace - ball_pace / 2 - 1);
    case Move::dart: return only_if(aimed, (distance - 1) * dart_ticks_per_tile);
    case Move::web: return only_if(aimed && distance <= tuning.descent->spider.range, 0);
    case Move::burst: return only_if(chebyshev(enemy.tile, tile) <= 1, 0);
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Ticks> next_blow(const Tuning& tuning, const Percept& seen, Tile tile, Ticks age) {
  std::optional<Ticks> soonest;
  const auto expect = [&](Ticks then) {
    if (then > age && (!soonest || then - age < *soonest)) soonest = then - age;
  };
  for (const SeenEnemy& enemy : seen.enemies) {
    if (const std::optional<Ticks> ticks = blow_from(tuning, enemy, tile)) expect(*ticks);
  }
  for (const Ball& ball : seen.balls) {
    const Tile from = maze::tile_at(ball.position);
    if (step(from, ball.direction, manhattan(from, tile)) != tile) continue;
    expect(((length(centre_of(tile) - ball.position) - 0.5_fx) * tuning.wizard.ball_ticks_per_tile.value).round());
  }
  for (const Fuse& fuse : seen.fuses) {
    if (chebyshev(fuse.body.tile, tile) <= 1) expect(fuse.timer.total - fuse.timer.elapsed);
  }
  return soonest;
}

}  // namespace clew::knight::descent
