#include "games/knight/rules/descent/wounds.hpp"

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/descent/chain.hpp"
#include "games/knight/rules/descent/hazards.hpp"
#include "games/knight/rules/descent/notes.hpp"

namespace clew::knight::descent {
namespace {

void defeat(const Tuning& tuning, State& state, const Enemy& enemy, Cause cause, Events& events) {
  Run& run = *state.descent;
  const Point at = enemy.body.position();
  events.emplace_back(EnemyDefeated{enemy.id, enemy.kind, at.x, at.y});
  add_link(tuning.descent->clock, state, enemy.kind, cause, enemy.body.tile, events);
  if (enemy.kind == EnemyKind::queen) {
    if (!run.hurt_on_floor && state.level >= goal_floor) note_feat(run, Feat::untouched_queen, events);
    if (state.knight.hp == 1) note_feat(run, Feat::last_heart, events);
  }
  const bool sunk = cause == Cause::pit || cause == Cause::water;
  const bool is_bombardier = enemy.kind == EnemyKind::bombardier;
  if (sunk || !(is_bombardier || (run.wears(Charm::spores) && run.links % links_per_spore == 0))) return;
  const Direction away = direction_to(state.knight.body.tile, enemy.body.tile);
  light_fuse(*tuning.descent, state, enemy.body.tile, away, is_bombardier, events);
}

}  // namespace

void wound(const Tuning& tuning, State& state, Enemy& enemy, int32_t amount, Cause cause, Events& events) {
  if (enemy.hp() <= 0) return;
  const Point at = enemy.body.position();
  enemy.wounds += amount;
  enemy.chasing = enemy.kind != EnemyKind::wizard;
  events.emplace_back(EnemyHit{enemy.id, at.x, at.y});
  if (enemy.hp() <= 0) defeat(tuning, state, enemy, cause, events);
}

void knock(const Tuning& tuning, State& state, Enemy& enemy, Direction away, int32_t tiles, Events& events) {
  for (; tiles > 0 && enemy.hp() > 0 && enemy.kind != EnemyKind::queen; --tiles) {
    const Tile next = step(enemy.body.tile, away);
    const Ground ground = state.floor.ground_at(next);
    const bool harms = ground == Ground::pit || ground == Ground::water || ground == Ground::thorns;
    if (is_free(state, next) || (harms && !has_enemy(state.floor, next) && next != state.knight.body.tile)) {
      enemy.body.move_to(next, tuning.knight.push_ticks);
      if (ground == Ground::thorns) wound(tuning, state, enemy, 1, Cause::thorns, events);
      if (ground == Ground::pit) wound(tuning, state, enemy, enemy.hp(), Cause::pit, events);
      if (ground == Ground::water) wound(tuning, state, enemy, enemy.hp(), Cause::water, events);
      continue;
    }
    disturb(*tuning.descent, state, next, std::nullopt, events);
    if (ground == Ground::cracked_wall || state.descent->wears(Charm::anvil))
      wound(tuning, state, enemy, 1, Cause::slam, events);
    return;
  }
}

void stagger(const Figures& figures, Enemy& enemy) { enemy.begin(EnemyAction::staggered, figures.stagger_ticks); }

}  // namespace clew::knight::descent
