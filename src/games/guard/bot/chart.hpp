// A bot's idea of the maze: the minimap's walls, with the cracks and secret doors that it has seen and still remembers.
#pragma once

#include "bots/map_memory.hpp"
#include "games/guard/bot/tactics.hpp"
#include "games/guard/rules/state.hpp"

namespace clew::guard {

class Chart {
 public:
  Chart(const Tactics& tactics, const Labyrinth& maze);

  /// Takes in what the camera shows from `here`, and measures the way from there and from home to everywhere.
  void survey(const Day& day, Tile here);

  /// In steps, by every shortcut that it knows.
  int32_t from_here(Tile tile) const { return from_here_.steps[tile]; }
  int32_t from_home(Tile tile) const { return from_home_.steps[tile]; }
  bool can_reach(Tile tile) const { return from_here(tile) < out_of_reach; }
  /// In steps, as an admirer could walk it.
  int32_t on_foot(Tile tile) const { return on_foot_[tile]; }

  /// The blocks after the one surveyed from, last first. Two that are not neighbours are the ends of a passage.
  Path way_to(Tile goal) const;

 private:
  static constexpr int32_t out_of_reach = 10'000;

  struct Reach {
    maze::Distances steps;
    maze::Grid<Tile> before;
  };

  void measure(Reach& reach, Tile source) const;

  const Labyrinth* maze_;
  Tactics tactics_;
  bots::MapMemory memory_;
  maze::Walls passable_;
  std::vector<Passage> passages_;
  size_t gaps_ = 0;
  Reach from_here_;
  Reach from_home_;
  maze::Distances on_foot_;
};

}  // namespace clew::guard
