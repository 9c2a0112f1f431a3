// The workshop's page that makes a trial of the maze: its game, its pieces, its words, and playing and sharing it.
#pragma once

#include "arcade/workshop/maze_editor.hpp"

namespace clew::arcade {

class TrialTools {
 public:
  TrialTools(Arcade& arcade, MazeEditor& bench) : arcade_(arcade), bench_(bench) {}

  /// True when a piece has just been picked, to be painted with.
  bool draw(Rect& column);

 private:
  void offer_games(Rect& column);
  void offer_play(Rect& column);
  void offer_modes(Rect& column);
  bool offer_pieces(Rect& column);
  void offer_details(Rect& column);
  void ask_for(std::string sim::Trial::*words, const std::string& key, size_t most_letters);

  Arcade& arcade_;
  MazeEditor& bench_;
};

/// In a browser, the game's emblem stands in until its art has come.
render::Picture picture_of(Arcade& arcade, const GameEntry& entry, const catalog::TrialPart& part);

/// Each edits a copy of the bench's trial, which is one step to undo when the screen is left.
void open_goals(Arcade& arcade, MazeEditor& bench);
void open_twists(Arcade& arcade, MazeEditor& bench);

}  // namespace clew::arcade
