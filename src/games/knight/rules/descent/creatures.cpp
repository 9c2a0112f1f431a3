#include "games/knight/rules/descent/creatures.hpp"

#include <algorithm>

#include "games/knight/rules/ants.hpp"
#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/descent/hazards.hpp"
#include "games/knight/rules/pursuit.hpp"
#include "games/knight/rules/wizards.hpp"

namespace clew::knight::descent {
namespace {

/// One tick of one creature.
struct Turn {
  const Tuning& tuning;
  State& state;
  Enemy& enemy;
  Events& events;
  const Breed& breed = breed_of(*tuning.descent, enemy.kind);
  std::vector<Enemy> hatched;

  Tile knight() const { return state.knight.body.tile; }
  Tile ahead(int32_t tiles = 1) const { return step(enemy.body.tile, enemy.body.facing, tiles); }

  void sting() const {
    const Attacker source = from_name<Attacker>(name_of(enemy.kind)).value_or(Attacker::ant);
    events.emplace_back(Bite{enemy.id});
    enemy.begin(EnemyAction::recovering, breed.recover_ticks);
    if (ahead() == knight()) strike_knight(tuning, state, source, enemy.body.facing, events);
  }

  /// It goes on until it meets something, and is staggered by anything but the knight.
  void dart() const {
    if (ahead() == knight()) return sting();
    if (is_free(state, ahead())) {
      enemy.body.move_to(ahead(), dart_ticks_per_tile);
      enemy.begin(EnemyAction::darting, dart_ticks_per_tile);
    } else {
      enemy.begin(EnemyAction::staggered, tuning.descent->stagger_ticks);
      disturb(*tuning.descent, state, ahead(), std::nullopt, events);
    }
  }

  void spin() const {
    for (int32_t tiles = 1; tiles <= breed.range && state.floor.is_passable(ahead(tiles)); ++tiles) {
      const Tile tile = ahead(tiles);
      if (tile == knight() && state.knight.shield) return;
      if (!state.floor.is_walkable(tile) || tile == state.floor.stairs()) continue;
      (*state.floor.ground)[tile] = Ground::web;
      if (tile == knight()) return tread(tuning, state, events);
    }
  }

  void hatch(EnemyKind kind) {
    for (const Direction side : maze::directions) {
      const Tile tile = step(enemy.body.tile, side);
      if (!is_free(state, tile) || (!hatched.empty() && hatched.back().body.tile == tile)) continue;
      Enemy& young =
          hatched.emplace_back(make_enemy(*tuning.descent, state.level, state.descent->next_id++, kind, enemy.body));
      young.chasing = true;
      step_to(young, tile, tuning.ant.wander_step_ticks);
      return;
    }
  }

  void unleash() {
    const Move move = enemy.traits->move;
    ++enemy.traits->moves;
    if (move == Move::bite) return sting();
    enemy.begin(EnemyAction::recovering, breed.recover_ticks);
    if (move == Move::ball) {
      state.floor.balls.push_back({centre_of(enemy.body.tile), enemy.body.facing});
      events.emplace_back(BallThrown{enemy.id});
      return;
    }
    events.emplace_back(Unleashed{enemy.id, move});
    if (move == Move::dart) dart();
    if (move == Move::web) spin();
    if (move == Move::hatch) hatch(EnemyKind::ant);
    if (move != Move::burst) return;
    // A bombardier that bursts of its own will is gone, and earns nothing.
    if (enemy.kind == EnemyKind::bombardier) enemy.wounds = enemy.traits->toughness;
    burst(tuning, state, enemy.body.tile, &enemy, events);
  }

  bool has_run_up() const {
    const std::optional<Direction> aim = line_of_fire(state, enemy.body.tile, breed.range);
    if (!aim) return false;
    Tile tile = step(enemy.body.tile, *aim);
    while (is_free(state, tile)) tile = step(tile, *aim);
    return tile == knight();
  }

  std::optional<Move> queens_move(bool beside, bool in_line) const {
    const int32_t phase = phase_of(enemy);
    if (beside) return phase > 1 && enemy.traits->moves % 2 == 0 ? Move::burst : Move::bite;
    if (phase == 3 && has_run_up()) return Move::dart;
    return phase == 2 && in_line && enemy.action != EnemyAction::recovering ? std::optional(Move::ball) : std::nullopt;
  }

  std::optional<Move> choose_move() const {
    const auto only_if = [](bool able, Move move) { return able ? std::optional(move) : std::nullopt; };
    const bool beside = manhattan(enemy.body.tile, knight()) <= 1;
    const bool in_line = line_of_fire(state, enemy.body.tile, breed.range).has_value();
    // After a move from afar it takes a step, so that it cannot hold him off for ever.
    const bool ready = enemy.action != EnemyAction::recovering;
    switch (enemy.kind) {
      case EnemyKind::wasp: return only_if(has_run_up(), Move::dart);
      case EnemyKind::spider: return beside ? Move::bite : only_if(in_line && ready, Move::web);
      case EnemyKind::bombardier: return only_if(beside, Move::burst);
      case EnemyKind::nurse: return only_if(ready && enemy.traits->moves < tuning.descent->brood, Move::hatch);
      case EnemyKind::queen: return queens_move(beside, in_line);
      default: return only_if(beside, Move::bite);
    }
  }

  void flee() const {
    const int32_t distance = manhattan(enemy.body.tile, knight());
    // She rests after each step, or he could chase her round a pit for ever.
    const bool runs = distance <= breed.range && enemy.action != EnemyAction::stepping;
    for (const Direction side : maze::directions) {
      const Tile tile = step(enemy.body.tile, side);
      if (runs && is_free(state, tile) && manhattan(tile, knight()) > distance)
        return step_to(enemy, tile, breed.step_ticks);
    }
    enemy.begin(EnemyAction::resting, breed.step_ticks);
  }

  /// Each new phase shakes off a stagger and calls two guards.
  void rage() {
    const int32_t phase = phase_of(enemy);
    if (phase <= enemy.traits->phase) return;
    enemy.traits->phase = phase;
    enemy.begin(EnemyAction::resting, breed.step_ticks);
    events.emplace_back(Enraged{enemy.id, phase});
    hatch(state.level > floors_per_queen ? EnemyKind::wasp : EnemyKind::ant);
    hatch(state.level >= goal_floor ? EnemyKind::bombardier : EnemyKind::ant);
  }

  void play() {
    AntTuning gait = tuning.ant;
    gait.chase_step_ticks.value = breed.step_ticks;
    enemy.body.slide.advance();
    enemy.busy.advance();
    look_about(gait, state, enemy, events);
    if (enemy.kind == EnemyKind::queen) rage();
    if (enemy.busy.running()) return;
    if (enemy.action == EnemyAction::winding_up) return unleash();
    if (enemy.action == EnemyAction::darting) return dart();
    if (!enemy.chasing) return wander(gait, state, enemy);
    if (const std::optional<Move> move = choose_move()) {
      enemy.traits->move = *move;
      wind_up(state, enemy, breed.wind_up_ticks, events);
    } else if (enemy.kind == EnemyKind::nurse) {
      flee();
    } else {
      chase(gait, state, enemy, events);
    }
  }
};

}  // namespace

const Breed& breed_of(const Figures& figures, EnemyKind kind) {
  switch (kind) {
    case EnemyKind::pill_bug: return figures.pill_bug;
    case EnemyKind::wasp: return figures.wasp;
    case EnemyKind::spider: return figures.spider;
    case EnemyKind::bombardier: return figures.bombardier;
    case EnemyKind::nurse: return figures.nurse;
    default: return figures.queen;
  }
}

Enemy make_enemy(const Figures& figures, int32_t level, int32_t id, EnemyKind kind, Body body) {
  Traits traits{attacks_to_defeat, kind == EnemyKind::wizard ? Move::ball : Move::bite};
  if (kind > EnemyKind::wizard) traits.toughness = breed_of(figures, kind).toughness;
  // Each queen is tougher by half of the first.
  if (kind == EnemyKind::queen) traits.toughness = traits.toughness * (std::max(level / floors_per_queen, 1) + 1) / 2;
  return {.id = id, .kind = kind, .body = body, .traits = traits};
}

const Enemy* queen_of(const Floor& floor) {
  const auto found = std::ranges::find(floor.enemies, EnemyKind::queen, &Enemy::kind);
  return found == floor.enemies.end() ? nullptr : &*found;
}

int32_t phase_of(const Enemy& queen) { return std::min(3, 1 + 3 * queen.wounds / queen.traits->toughness); }

void move_enemy(const Tuning& tuning, State& state, size_t index, Events& events) {
  Enemy& enemy = state.floor.enemies[index];
  if (enemy.hp() <= 0) return;
  if (enemy.kind == EnemyKind::ant) return move_ant(tuning, state, enemy, events);
  if (enemy.kind == EnemyKind::wizard) return move_wizard(tuning.wizard, state, enemy, events);
  Turn turn{tuning, state, enemy, events};
  turn.play();
  state.floor.enemies.insert(state.floor.enemies.end(), turn.hatched.begin(), turn.hatched.end());
}

}  // namespace clew::knight::descent
