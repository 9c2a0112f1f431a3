// What a player of Beetle Knight can see at one moment.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/knight/rules/rules.hpp"

namespace clew::knight {

struct SeenEnemy {
  int32_t id;
  EnemyKind kind;
  Tile tile;
  EnemyAction action;
  bool wounded;
  /// An enemy on the chase, or a wizard that is throwing.
  bool hostile;
  Direction facing;
  int32_t hp;
  /// What a wind-up is for, and how long its action has to run, as the marks on the floor show.
  descent::Move move;
  Ticks ticks_left;
};

struct SeenTile {
  Tile tile;
  /// A hazard counts as wall.
  maze::Block block;
  Ground ground;
};

/// The world, which reaches a bot only after its reaction time.
struct Percept {
  Tile from;
  /// Filled only when the knight has moved or turned.
  std::vector<SeenTile> tiles;
  std::vector<SeenEnemy> enemies;
  std::vector<Ball> balls;
  std::vector<descent::Fuse> fuses;
  std::vector<Tile> potions;
  std::optional<Tile> key;
  std::optional<Tile> door;
  std::optional<Tile> stairs;
  /// The arrow gives a bearing, but no distance.
  std::optional<Angle> compass;
};

/// The knight's own body and the figures on the screen, which a player knows at once.
struct Self {
  Tile tile;
  Direction facing;
  bool busy;
  int32_t hp;
  bool has_key;
  int32_t level;
  Ticks ticks_left;
  /// The ant that his sword has just met without defeating it, and the enemy that it has just defeated.
  std::optional<int32_t> wounded_ant;
  std::optional<int32_t> defeated;
  /// Whether a blow has just come, on him or on his shield.
  bool hurt;
  bool blocked;
};

class Eyes {
 public:
  explicit Eyes(bool sees_all) : sees_all_(sees_all) {}

  Percept look(const Config& config, const State& state);

 private:
  struct Stance {
    Tile tile;
    Direction facing;
    int32_t level;
    bool operator==(const Stance&) const = default;
  };

  bool sees_all_;
  std::optional<Stance> last_;
};

Self feel(const State& state, std::span<const Event> happened);

}  // namespace clew::knight
