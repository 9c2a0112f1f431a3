// What can happen in Beetle Knight.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "games/knight/rules/descent/events.hpp"
#include "games/knight/rules/state.hpp"

namespace clew::knight {

/// Only Descent has those after `ball`.
CLEW_ENUM(Attacker, ant, ball, pill_bug, wasp, spider, queen, burst, thorns)

struct KeyCollected {
  static constexpr std::string_view name = "key_collected";
  static constexpr bool milestone = true;
  CLEW_FIELDS()
};

struct DoorUnlocked {
  static constexpr std::string_view name = "door_unlocked";
  CLEW_FIELDS()
};

/// The knight walked into the door without the key.
struct DoorLocked {
  static constexpr std::string_view name = "door_locked";
  CLEW_FIELDS()
};

struct EnemyHit {
  static constexpr std::string_view name = "enemy_hit";
  int32_t id;
  Fixed x, y;
  CLEW_FIELDS(id, x, y)
};

struct EnemyDefeated {
  static constexpr std::string_view name = "enemy_defeated";
  int32_t id;
  EnemyKind kind;
  Fixed x, y;
  CLEW_FIELDS(id, kind, x, y)
};

struct AntNoticed {
  static constexpr std::string_view name = "ant_noticed";
  int32_t id;
  CLEW_FIELDS(id)
};

struct WindUp {
  static constexpr std::string_view name = "wind_up";
  int32_t id;
  EnemyKind kind;
  CLEW_FIELDS(id, kind)
};

/// Whether or not it lands.
struct Bite {
  static constexpr std::string_view name = "bite";
  int32_t id;
  CLEW_FIELDS(id)
};

struct Hurt {
  static constexpr std::string_view name = "hurt";
  Attacker source;
  int32_t damage;
  int32_t hp;
  CLEW_FIELDS(source, damage, hp)
};

struct Blocked {
  static constexpr std::string_view name = "blocked";
  Attacker source;
  CLEW_FIELDS(source)
};

struct BallThrown {
  static constexpr std::string_view name = "ball_thrown";
  int32_t id;
  CLEW_FIELDS(id)
};

struct BallBurst {
  static constexpr std::string_view name = "ball_burst";
  Fixed x, y;
  CLEW_FIELDS(x, y)
};

struct PotionCollected {
  static constexpr std::string_view name = "potion_collected";
  int32_t hp;
  CLEW_FIELDS(hp)
};

struct LevelWon {
  static constexpr std::string_view name = "level_won";
  static constexpr bool milestone = true;
  int32_t level;
  CLEW_FIELDS(level)
};

using Event = std::variant<KeyCollected, DoorUnlocked, DoorLocked, EnemyHit, EnemyDefeated, AntNoticed, WindUp, Bite,
                           Hurt, Blocked, BallThrown, BallBurst, PotionCollected, LevelWon, descent::Swung,
                           descent::Glanced, descent::Parried, descent::Linked, descent::ChainEnded, descent::FuseLit,
                           descent::Burst, descent::Cleared, descent::Webbed, descent::Unleashed, descent::Enraged,
                           descent::Moulted, descent::FeatDone, sim::Offered, sim::Picked>;
using Events = std::vector<Event>;

}  // namespace clew::knight
