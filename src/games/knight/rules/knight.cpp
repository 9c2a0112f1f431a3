#include "games/knight/rules/knight.hpp"

#include <algorithm>
#include <utility>

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/descent/sword.hpp"
#include "games/knight/rules/scoring.hpp"

namespace clew::knight {
namespace {

using sim::Button;

/// Clockwise from straight ahead.
constexpr std::array arrows{Button::up, Button::right, Button::down, Button::left};

void feel_buttons(Hands& hands, sim::Buttons buttons) {
  for (const Button arrow : arrows) {
    if (!buttons.newly(hands.held).has(arrow)) continue;
    // A step that took the place of a waiting turn would go the wrong way.
    const bool follows_turn = hands.kept && is_turn(hands.newest) && (arrow == Button::up || arrow == hands.newest);
    if (follows_turn) {
      hands.kept_turn = hands.newest;
    } else if (arrow != Button::up) {
      hands.kept_turn.reset();
    }
    hands.newest = arrow;
    hands.kept = true;
  }
  if (buttons.has(Button::action)) hands.kept_turn.reset();
  hands.held = buttons;
  hands.idle = buttons.any() ? 0 : hands.idle + 1;
}

std::optional<Button> take_order(Hands& hands) {
  if (hands.kept_turn) return std::exchange(hands.kept_turn, std::nullopt);
  if (std::exchange(hands.kept, false) || hands.held.has(hands.newest)) return hands.newest;
  const auto* const held = std::ranges::find_if(arrows, [&](Button arrow) { return hands.held.has(arrow); });
  return held == arrows.end() ? std::nullopt : std::optional(*held);
}

void begin(Knight& knight, KnightAction action, Ticks ticks) {
  knight.action = action;
  knight.busy = {0, ticks};
}

/// A held key against a wall does nothing, so that a turn is never kept waiting. A `fresh` press bumps it.
void walk(const Tuning& tuning, State& state, Direction direction, bool fresh, Events& events) {
  Knight& knight = state.knight;
  Floor& floor = state.floor;
  const Tile next = step(knight.body.tile, direction);
  if (next == floor.door && !floor.door_open) {
    if (floor.has_key) {
      floor.door_open = true;
      state.subtotal += door_points;
      events.emplace_back(DoorUnlocked{});
    } else if (fresh || knight.action == KnightAction::stepping) {
      events.emplace_back(DoorLocked{});
    }
  }
  if (is_free(state, next)) {
    const Ticks ticks = knight.shield ? tuning.knight.shield_step_ticks : tuning.knight.step_ticks;
    knight.body.move_to(next, ticks);
    begin(knight, KnightAction::stepping, ticks);
  } else if (fresh || knight.action == KnightAction::stepping) {
    begin(knight, KnightAction::bumping, 1);
  }
}

void obey(const Tuning& tuning, State& state, Events& events) {
  Knight& knight = state.knight;
  const bool fresh = state.hands.kept;
  const std::optional<Button> order = take_order(state.hands);
  if (!order) return;
  const auto quarters = static_cast<int>(std::ranges::find(arrows, *order) - arrows.begin());
  const Direction direction = turned(knight.body.facing, quarters);
  if (state.descent && (knight.shield || order == Button::up) && descent::press_on(tuning, state, direction, events))
    return;
  if (knight.shield) {
    walk(tuning, state, direction, fresh, events);
  } else if (order == Button::up) {
    if (Enemy* enemy = enemy_on(state.floor, step(knight.body.tile, direction))) {
      begin(knight, KnightAction::attacking, tuning.knight.attack_ticks);
      strike_enemy(tuning, state, *enemy, events);
    } else {
      walk(tuning, state, direction, fresh, events);
    }
  } else if (order != Button::down) {
    knight.body.facing = direction;
    begin(knight, KnightAction::turning, tuning.knight.turn_ticks);
  }
}

void land(const Tuning& tuning, State& state, Events& events) {
  Knight& knight = state.knight;
  Floor& floor = state.floor;
  const Tile tile = knight.body.tile;
  if (tile == floor.key && !floor.has_key) {
    floor.has_key = true;
    state.subtotal += key_points;
    events.emplace_back(KeyCollected{});
  }
  if (knight.hp < full_health && std::erase(floor.potions, tile) > 0) {
    events.emplace_back(PotionCollected{++knight.hp});
  }
  if (tile == floor.stairs()) {
    state.floors_won = state.level;
    begin(knight, KnightAction::descending, tuning.knight.stairs_ticks);
    events.emplace_back(LevelWon{state.level});
  }
}

}  // namespace

void move_knight(const Tuning& tuning, State& state, sim::Buttons buttons, Events& events) {
  Knight& knight = state.knight;
  feel_buttons(state.hands, buttons);
  knight.shield = buttons.has(Button::action);
  count_down(knight.safe);
  if (!knight.busy.running()) {
    obey(tuning, state, events);
    if (!knight.busy.running()) knight.action = KnightAction::standing;
  }
  knight.busy.advance();
  if (knight.body.slide.advance()) land(tuning, state, events);
}

void enter_floor(State& state, int32_t level, Floor floor) {
  state.level = level;
  state.floor = std::move(floor);
  state.knight = {.body = {state.floor.start()}, .hp = state.knight.hp};
  if (state.floor.drawn) state.knight.body.facing = state.floor.drawn->facing;
  state.hands.kept = false;
  state.hands.kept_turn.reset();
  state.hands.idle = 0;
}

std::optional<Tile> compass(const State& state) {
  if (!state.descent && state.hands.idle < compass_delay) return std::nullopt;
  return state.floor.has_key ? state.floor.stairs() : state.floor.key;
}

}  // namespace clew::knight
