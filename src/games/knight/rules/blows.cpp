#include "games/knight/rules/blows.hpp"

#include <algorithm>

#include "games/knight/rules/descent/shield.hpp"
#include "games/knight/rules/scoring.hpp"

namespace clew::knight {
namespace {

void push(const State& state, Body& body, Direction towards, Ticks ticks) {
  const Tile behind = step(body.tile, towards);
  body.move_to(is_free(state, behind) ? behind : body.tile, ticks);
}

void shove_knight(const Tuning& tuning, State& state, Direction towards, KnightAction action, Ticks ticks) {
  push(state, state.knight.body, towards, std::min<Ticks>(tuning.knight.push_ticks, ticks));
  state.knight.action = action;
  state.knight.busy = {0, ticks};
}

}  // namespace

Enemy* enemy_on(Floor& floor, Tile tile) {
  const auto found = std::ranges::find(floor.enemies, tile, [](const Enemy& enemy) { return enemy.body.tile; });
  return found == floor.enemies.end() ? nullptr : &*found;
}

bool has_enemy(const Floor& floor, Tile tile) {
  return std::ranges::any_of(floor.enemies, [&](const Enemy& enemy) { return enemy.body.tile == tile; });
}

bool is_free(const State& state, Tile tile) {
  return state.floor.is_walkable(tile) && tile != state.knight.body.tile && !has_enemy(state.floor, tile);
}

void strike_enemy(const Tuning& tuning, State& state, Enemy& enemy, Events& events) {
  const int32_t id = enemy.id;
  const Point at = enemy.body.position();
  state.subtotal += attack_points;
  events.emplace_back(EnemyHit{id, at.x, at.y});
  if (++enemy.wounds >= attacks_to_defeat) {
    state.subtotal += defeat_points;
    events.emplace_back(EnemyDefeated{id, enemy.kind, at.x, at.y});
    std::erase_if(state.floor.enemies, [&](const Enemy& other) { return other.id == id; });
    return;
  }
  const Direction away = state.knight.body.facing;
  const bool is_ant = enemy.kind == EnemyKind::ant;
  push(state, enemy.body, away, tuning.knight.push_ticks);
  enemy.body.facing = opposite(away);
  enemy.chasing = is_ant;
  enemy.begin(EnemyAction::stunned, is_ant ? tuning.ant.stun_ticks : tuning.wizard.stun_ticks);
}

void strike_knight(const Tuning& tuning, State& state, Attacker source, Direction towards, Events& events) {
  Knight& knight = state.knight;
  if (knight.hp == 0) return;
  if (state.descent && descent::turn_aside(tuning, state, source, towards, events)) return;
  if (knight.shield) {
    events.emplace_back(Blocked{source});
    // A second blow does not root him afresh, or a crowd could hold him for ever.
    if (knight.action != KnightAction::rooted) {
      shove_knight(tuning, state, towards, KnightAction::rooted, tuning.knight.rooted_ticks);
    }
  } else if (knight.safe == 0) {
    --knight.hp;
    knight.safe = tuning.knight.safe_ticks;
    events.emplace_back(Hurt{source, 1, knight.hp});
    const Ticks still_rooted = knight.action == KnightAction::rooted ? knight.busy.total - knight.busy.elapsed : 0;
    shove_knight(tuning, state, towards, KnightAction::reeling,
                 std::max<Ticks>(tuning.knight.push_ticks, still_rooted));
  }
}

}  // namespace clew::knight
