// Remembers a floor, and chooses where on it to go next.
#pragma once

#include <optional>
#include <vector>

#include "bots/map_memory.hpp"
#include "games/knight/bot/percept.hpp"
#include "games/knight/bot/tactics.hpp"

namespace clew::knight {

class Navigator {
 public:
  Navigator(const Tactics& tactics, int32_t level);

  void learn(const Percept& percept);

  /// From the knight's tile on. Empty when he should stand still and wait for the compass.
  maze::Path plan(const Self& self);

 private:
  struct Bearing {
    Tile from;
    Angle angle;
  };

  void read_compass(Tile from, Angle angle);
  maze::Path way_within(Tile from, const std::vector<Tile>& goals, int32_t range);
  maze::Path explore_towards(Tile from, Tile goal);
  maze::Path seek_key(Tile from);
  bool has_time_to_spare(const Self& self) const;

  Tactics tactics_;
  bots::MapMemory map_;
  maze::Flood flood_;
  std::vector<SeenEnemy> enemies_;
  std::vector<Tile> potions_;
  std::optional<Tile> key_;
  std::optional<Bearing> bearing_;
  /// Where the key is thought to lie, and for how many more decisions that is trusted.
  Tile guess_;
  int32_t patience_ = 0;
  /// The unexplored opening that he is making for.
  std::optional<Tile> opening_;
};

}  // namespace clew::knight
