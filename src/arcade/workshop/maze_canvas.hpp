// The editor's sheet: it shows the maze on the editor, and turns a pointer or keys into strokes.
#pragma once

#include "arcade/workshop/maze_editor.hpp"
#include "arcade/workshop/viewport.hpp"

namespace clew::arcade {

class MazeCanvas {
 public:
  MazeCanvas(Arcade& arcade, MazeEditor& bench) : arcade_(arcade), bench_(bench) {}

  void draw(Rect table, Brush brush);
  /// The arrows move the cursor, and not the focus.
  bool is_steering() const { return steering_; }

 private:
  void draw_words(Rect& table) const;
  void draw_marks(float block) const;
  void move_cursor(bool pointing);
  /// `window` is the part of the table that shows the sheet, in pixels.
  void take_strokes(const ui::Hotspot& spot, Brush brush, Rect window);

  Arcade& arcade_;
  MazeEditor& bench_;
  Viewport viewport_;
  maze::Tile cursor_{1, 1};
  /// Where the cursor was last drawn, in the table's units.
  Vec2 cursor_place_{};
  bool steering_ = false;
  /// Where the stroke under way has got to.
  std::optional<maze::Tile> stroke_end_;
};

}  // namespace clew::arcade
