// Remembers a floor, and chooses where on it to go next.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "bots/map_memory.hpp"
#include "games/knight/bot/percept.hpp"
#include "games/knight/bot/tactics.hpp"

namespace clew::knight {

class Navigator {
 public:
  /// It knows the floor's size, and the corner in which a generated one has its stairs.
  Navigator(const Tactics& tactics, const Floor& floor);

  void learn(const Percept& percept);

  /// From the knight's tile on. Empty when he should stand still and wait for the compass.
  maze::Path plan(const Self& self);

  /// Whether a remembered walk of at most `steps` leads there.
  bool is_near(const Self& self, Tile tile, int32_t steps) { return !way_within(self, {tile}, steps).empty(); }
  /// A short walk from the start of `way` to a later part of it that meets no enemy; empty where there is none.
  maze::Path way_round(const Self& self, const maze::Path& way, const std::vector<SeenEnemy>& enemies);

 private:
  /// What he seeks lies on this line, beyond the part that has been searched.
  struct Bearing {
    Point searched_to;
    Point way;
    int32_t moves_left;
  };

  std::optional<Tile> locked_door(const Self& self) const { return self.has_key ? std::nullopt : door_; }
  maze::Path way_within(const Self& self, const std::vector<Tile>& goals, int32_t range);
  std::set<Tile> watched_tiles();
  maze::Path way_to_prey(const Self& self);
  maze::Path travel(const Self& self, Tile goal);
  maze::Path follow_bearing(const Self& self);

  Tactics tactics_;
  bots::MapMemory map_;
  maze::Flood flood_;
  std::vector<SeenEnemy> enemies_;
  std::vector<Tile> potions_;
  std::optional<Tile> key_;
  std::optional<Tile> door_;
  std::optional<Tile> stairs_;
  bool has_key_ = false;
  std::optional<Bearing> bearing_;
  /// He keeps to a route until it proves shut, so that he does not dither between two.
  maze::Path route_;
  std::set<Tile> shunned_;
  /// A drawn floor may have no way but through a hazard. These are the ones that he can wade or break.
  bool is_drawn_;
  std::set<Tile> rough_;
};

}  // namespace clew::knight
