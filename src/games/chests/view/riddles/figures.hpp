// What Riddles adds to the dungeon: finds, the moth, chalk, shifting walls and the warden.
#pragma once

#include "games/chests/view/chest_figures.hpp"

namespace clew::chests {

class RiddlesFigures {
 public:
  RiddlesFigures(const Config& config, const State& state) : config_(config) { begin_level(state); }

  void begin_level(const State& state);
  /// It flies from the clue's chest to the fork, and on the way that the clue says.
  void release_moth(const State& state, const Clue& clue);
  void animate(const State& state, float dt);

  /// In place of `ChestFigures::add_opening`.
  void add_opening(ChestFigures& chests, const State& state, const Lid& lid, float phase) const;
  /// All else that is among the `seen` blocks.
  void add_to(ChestFigures& chests, const State& state, std::span<const Tile> seen) const;

 private:
  void add_moth(ChestFigures& chests) const;
  void add_warden(ChestFigures& chests, const State& state, std::span<const Tile> seen) const;
  void add_floor_marks(ChestFigures& chests, const State& state, std::span<const Tile> seen) const;

  const Config& config_;
  /// For each shifting wall, from 0 when it is sunk to 1.
  std::vector<float> raised_;
  maze::Path flight_;
  float flying_for_ = 0;
  float warden_heading_ = 0;
};

}  // namespace clew::chests
