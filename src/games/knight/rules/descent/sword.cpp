#include "games/knight/rules/descent/sword.hpp"

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/descent/chain.hpp"
#include "games/knight/rules/descent/hazards.hpp"
#include "games/knight/rules/descent/wounds.hpp"

namespace clew::knight::descent {
namespace {

constexpr Ticks dash_ticks = 6;
constexpr Ticks dash_safe_ticks = 40;

void occupy(Knight& knight, KnightAction action, Ticks ticks) {
  knight.action = action;
  knight.busy = {0, ticks};
}

int32_t knock_tiles(const Run& run) { return run.wears(Charm::mallet) ? 2 : 1; }

void land_blow(const Tuning& tuning, State& state, Enemy& enemy, Direction towards, Events& events) {
  const Run& run = *state.descent;
  const bool staggered = enemy.action == EnemyAction::staggered;
  const bool cracked = enemy.kind == EnemyKind::pill_bug && run.wears(Charm::nutcracker);
  if (is_guarded(enemy.kind, enemy.action, enemy.body.facing, towards) && !cracked) {
    events.emplace_back(Glanced{enemy.id});
  } else {
    const bool doubled = staggered || (run.wears(Charm::fury) && run.links >= links_for_fury);
    const Cause plain = enemy.wounds > 0 ? Cause::blows : Cause::swat;
    wound(tuning, state, enemy, doubled ? 2 : 1, staggered && enemy.hp() > 1 ? Cause::riposte : plain, events);
    if (!staggered && enemy.kind != EnemyKind::queen) {
      enemy.body.facing = opposite(towards);
      enemy.begin(EnemyAction::stunned,
                  enemy.kind == EnemyKind::wizard ? tuning.wizard.stun_ticks : tuning.ant.stun_ticks);
    }
  }
  knock(tuning, state, enemy, towards, knock_tiles(run), events);
}

bool swing(const Tuning& tuning, State& state, Direction towards, Events& events) {
  Knight& knight = state.knight;
  Floor& floor = state.floor;
  const Run& run = *state.descent;
  const Tile ahead = step(knight.body.tile, towards);
  Enemy* near = enemy_on(floor, ahead);
  Enemy* far =
      run.wears(Charm::long_thorn) && floor.is_passable(ahead) ? enemy_on(floor, step(ahead, towards)) : nullptr;
  if (near == nullptr && far == nullptr && !disturb(*tuning.descent, state, ahead, towards, events)) return false;
  occupy(knight, KnightAction::attacking, tuning.knight.attack_ticks);
  events.emplace_back(Swung{false});
  for (Enemy* enemy : {far, near}) {
    if (enemy != nullptr) land_blow(tuning, state, *enemy, towards, events);
  }
  for (const Direction side : {turned(towards, -1), turned(towards, 1)}) {
    Enemy* beside = run.wears(Charm::scythe) ? enemy_on(floor, step(knight.body.tile, side)) : nullptr;
    if (beside != nullptr) land_blow(tuning, state, *beside, side, events);
  }
  if (run.wears(Charm::dash) && near != nullptr && near->hp() <= 0 && floor.is_walkable(ahead)) {
    knight.body.move_to(ahead, dash_ticks);
    knight.safe = std::max(knight.safe, dash_safe_ticks);
    occupy(knight, KnightAction::attacking, dash_ticks);
  }
  return true;
}

bool bash(const Tuning& tuning, State& state, Direction towards, Events& events) {
  Enemy* enemy = enemy_on(state.floor, step(state.knight.body.tile, towards));
  if (enemy == nullptr || enemy->kind == EnemyKind::queen || !state.descent->wears(Charm::bash)) return false;
  occupy(state.knight, KnightAction::attacking, tuning.knight.attack_ticks);
  events.emplace_back(Swung{true});
  stagger(*tuning.descent, *enemy);
  knock(tuning, state, *enemy, towards, knock_tiles(*state.descent), events);
  return true;
}

bool wade(const Tuning& tuning, State& state, Direction towards) {
  const Tile next = step(state.knight.body.tile, towards);
  const Ground ground = state.floor.ground_at(next);
  if ((ground != Ground::water && ground != Ground::thorns) || has_enemy(state.floor, next)) return false;
  const Ticks ticks = tuning.knight.step_ticks * (state.descent->wears(Charm::stilts) ? 1 : 2);
  state.knight.body.move_to(next, ticks);
  occupy(state.knight, KnightAction::stepping, ticks);
  return true;
}

}  // namespace

bool press_on(const Tuning& tuning, State& state, Direction direction, Events& events) {
  const bool struck =
      state.knight.shield ? bash(tuning, state, direction, events) : swing(tuning, state, direction, events);
  return struck || wade(tuning, state, direction);
}

}  // namespace clew::knight::descent
