// Everything that changes in a run of Beetle Knight.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "maze/walls.hpp"
#include "sim/input.hpp"

namespace clew::knight {

using maze::Direction;
using maze::Tile;

constexpr std::array<int32_t, 3> floor_sizes{25, 30, 35};
constexpr int32_t last_floor = floor_sizes.size();
constexpr int32_t full_health = 6;
constexpr int32_t attacks_to_defeat = 2;
constexpr Ticks time_limit = seconds(5 * 60);
constexpr Ticks compass_delay = 120;

/// Counts up to `total`.
struct Timer {
  Ticks elapsed = 0;
  Ticks total = 0;
  CLEW_FIELDS(elapsed, total)

  bool running() const { return elapsed < total; }
  /// True on the tick that it ends.
  bool advance() { return running() && ++elapsed == total; }
  Fixed progress() const { return running() ? Fixed::ratio(elapsed, total) : 1_fx; }
};

/// A body owns its new tile from the moment that it starts to move there.
struct Body {
  Tile tile;
  Direction facing = Direction::north;
  Point from;
  Timer slide;
  CLEW_FIELDS(tile, facing, from, slide)

  Point position() const {
    const Point to = centre_of(tile);
    return to + (from - to) * (1_fx - slide.progress());
  }

  void move_to(Tile next, Ticks ticks) {
    from = position();
    tile = next;
    slide = {0, ticks};
  }
};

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

CLEW_ENUM(EnemyKind, ant, wizard)
CLEW_ENUM(EnemyAction, resting, stepping, winding_up, recovering, stunned)

struct Enemy {
  int32_t id = 0;
  EnemyKind kind = EnemyKind::ant;
  Body body;
  EnemyAction action = EnemyAction::resting;
  Timer busy;
  int32_t wounds = 0;
  bool chasing = false;
  CLEW_FIELDS(id, kind, body, action, busy, wounds, chasing)

  void begin(EnemyAction next, Ticks ticks) {
    action = next;
    busy = {0, ticks};
  }
};

struct Ball {
  Point position;
  Direction direction = Direction::north;
  CLEW_FIELDS(position, direction)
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
  CLEW_FIELDS(walls, rooms, door, key, potions, enemies, balls, has_key, door_open)

  Tile start() const { return {0, walls.height - 1}; }
  Tile stairs() const { return {walls.width - 1, 0}; }
  /// Not a wall, and not the locked door.
  bool is_passable(Tile tile) const { return is_open(walls, tile) && (door_open || tile != door); }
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
  CLEW_FIELDS(level, floors_won, floor, knight, hands, ticks_left, subtotal, random)
};

}  // namespace clew::knight
