// What a bot remembers of a maze: the blocks seen from its last few junctions.
#pragma once

#include <cstdint>
#include <vector>

#include "bots/limits.hpp"
#include "maze/distances.hpp"

namespace clew::bots {

class MapMemory {
 public:
  /// Junctions nearer to each other than `spacing` count as one, as every block of an open room would otherwise be one.
  MapMemory(Skill skill, int32_t width, int32_t height, int32_t spacing = 1);

  void see(maze::Tile tile, maze::Block block);
  /// Standing on a junction makes it the freshest in mind. Past the limit the stalest goes, with all seen from it.
  void stand_on(maze::Tile tile);

  bool knows(maze::Tile tile) const;
  bool is_open(maze::Tile tile) const { return knows(tile) && blocks_[tile] == maze::Block::floor; }
  /// Open, and beside a block that is not known.
  bool is_frontier(maze::Tile tile) const;
  maze::Area area() const { return blocks_.area(); }

  /// The shortest remembered way to a block that `is_goal`, both ends included; empty where there is none.
  template <class IsGoal>
  maze::Path way_to(maze::Tile from, IsGoal&& is_goal) {
    const auto can_step = [this](maze::Tile /*last*/, maze::Tile next) { return is_open(next); };
    const std::optional<maze::Tile> goal = flood_.spread(area(), from, can_step, is_goal);
    return goal ? flood_.path_to(*goal) : maze::Path{};
  }

 private:
  struct Junction {
    maze::Tile at;
    int32_t id;
  };
  static constexpr int32_t unseen = 0;

  int32_t capacity_;
  int32_t spacing_;
  maze::Walls blocks_;
  /// The junction that was freshest when each block was last seen.
  maze::Grid<int32_t> seen_from_;
  /// Stalest first.
  std::vector<Junction> junctions_;
  std::vector<uint8_t> in_mind_;
  maze::Flood flood_;
};

inline bool MapMemory::knows(maze::Tile tile) const { return in_mind_[seen_from_.at_or(tile, unseen)] != 0; }

}  // namespace clew::bots
