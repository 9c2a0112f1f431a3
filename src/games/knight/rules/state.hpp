// Everything that changes in a run of Beetle Knight.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "core/revisions.hpp"
#include "games/knight/rules/descent/state.hpp"
#include "maze/walls.hpp"
#include "sim/input.hpp"

namespace clew::knight {

constexpr std::array<int32_t, 3> floor_sizes{25, 30, 35};
constexpr int32_t last_floor = floor_sizes.size();
constexpr int32_t full_health = 6;
constexpr int32_t attacks_to_defeat = 2;
constexpr Ticks time_limit = seconds(5 * 60);
constexpr Ticks compass_delay = 120;

CLEW_ENUM(KnightAction, standing, stepping, turning, attacking, bumping, reeling, rooted, descending)

struct Knight {
  Body body;
  KnightAction action = KnightAction::standing;
  Timer busy;
  int32_t hp = full_health;
  bool shield = false;
  Ticks safe = 0;
  CLEW_FIELDS(body, action, busy, hp, shield, safe)
};

constexpr bool is_turn(sim::Button button) { return button == sim::Button::left || button == sim::Button::right; }

/// What the rules remember of the buttons.
struct Hands {
  sim::Buttons held;
  /// The direction pressed last, which wins while several are held.
  sim::Button newest = sim::Button::up;
  /// Whether that press still waits to be done.
  bool kept = false;
  /// A turn that was pressed before it, and waits too.
  std::optional<sim::Button> kept_turn;
  Ticks idle = 0;
  CLEW_FIELDS(held, newest, kept, kept_turn, idle)
};

/// Only Descent has the kinds after `wizard`, and the actions after `stunned`.
CLEW_ENUM(EnemyKind, ant, wizard, pill_bug, wasp, spider, bombardier, nurse, queen)
CLEW_ENUM(EnemyAction, resting, stepping, winding_up, recovering, stunned, staggered, darting)

struct Enemy {
  int32_t id = 0;
  EnemyKind kind = EnemyKind::ant;
  Body body;
  EnemyAction action = EnemyAction::resting;
  Timer busy;
  int32_t wounds = 0;
  bool chasing = false;
  OfMode<descent::Traits> traits;
  CLEW_FIELDS(id, kind, body, action, busy, wounds, chasing, traits)

  int32_t hp() const { return (traits ? traits->toughness : attacks_to_defeat) - wounds; }

  void begin(EnemyAction next, Ticks ticks) {
    action = next;
    busy = {0, ticks};
  }
};

/// What a maker chooses, and a generated floor has in fixed places.
struct Marks {
  Tile start, stairs;
  /// The way that he faces at first, and the way through the door.
  Direction facing = Direction::north, inwards = Direction::north;
  CLEW_FIELDS(start, stairs, facing, inwards)

  bool operator==(const Marks&) const = default;
};

/// A floor as it is made, and then as play changes it.
struct Floor {
  /// The door's tile is open here.
  maze::Walls walls;
  /// The start room, the stairs room, then the others.
  std::vector<maze::Area> rooms;
  Tile door;
  Tile key;
  std::vector<Tile> potions;
  std::vector<Enemy> enemies;
  std::vector<Ball> balls;
  bool has_key = false;
  bool door_open = false;
  OfMode<maze::Grid<Ground>> ground;
  /// Only on the one floor of a trial.
  OfMode<Marks> drawn;
  CLEW_FIELDS(walls, rooms, door, key, potions, enemies, balls, has_key, door_open, ground, drawn)

  Tile start() const { return drawn ? drawn->start : Tile{0, walls.height - 1}; }
  Tile stairs() const { return drawn ? drawn->stairs : Tile{walls.width - 1, 0}; }
  /// Not a wall, and not the locked door.
  bool is_passable(Tile tile) const { return is_open(walls, tile) && (door_open || tile != door); }
  Ground ground_at(Tile tile) const { return ground ? ground->at_or(tile, Ground::plain) : Ground::plain; }
  /// Passable, with no hazard to keep an enemy off it.
  bool is_walkable(Tile tile) const { return is_passable(tile) && is_firm(ground_at(tile)); }
};

struct State {
  int32_t level = 1;
  int32_t floors_won = 0;
  Floor floor;
  Knight knight;
  Hands hands;
  Ticks ticks_left = time_limit;
  int32_t subtotal = 0;
  Random random;
  OfMode<descent::Run> descent;
  CLEW_FIELDS(level, floors_won, floor, knight, hands, ticks_left, subtotal, random, descent)

  bool has_left_drawn_floor() const { return floor.drawn && floors_won > 0; }
};

}  // namespace clew::knight
