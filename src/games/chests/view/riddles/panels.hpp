// What Riddles adds to the HUD: the torch, the points of the compass, the treasure, the tools and the clues.
#pragma once

#include "games/chests/view/dungeon.hpp"
#include "games/chests/view/eyes.hpp"
#include "stage/hud/layout.hpp"

namespace clew::chests {

/// An entry's picture in the notebook.
render::Picture picture_of(render::Art& art, std::string_view entry);

class RiddlesPanels {
 public:
  RiddlesPanels(const stage::Stage& stage, const Config& config, const State& state);

  void animate(const State& state, float dt);
  /// Adds its own to the panels that are about to be arranged.
  void request(const State& state, const Dungeon& dungeon, std::vector<stage::HudLayout::Request>& requests) const;
  void draw(const State& state, const Dungeon& dungeon, const Gaze& gaze) const;

 private:
  /// With room for its picture and its arrows.
  void draw_torch(const State& state, const Dungeon& dungeon, const Gaze& gaze) const;
  void draw_purse(const State& state) const;
  void draw_clues(const State& state, const Dungeon& dungeon, const Gaze& gaze) const;
  void draw_pointers(const Clue& clue, const Dungeon& dungeon, const Gaze& gaze, Rect box) const;

  const stage::Stage& stage_;
  const Config& config_;
  /// Both follow the state's.
  float oil_, treasure_;
  float time_ = 0;
  size_t clues_read_;
  float since_clue_ = long_ago;
  /// With the lens, the chest in reach and whether it fits each clue on show.
  std::optional<Tile> examined_;
  std::vector<uint8_t> fits_;
};

}  // namespace clew::chests
