// The map of the maze, its landmarks, its food and the admirers. Nothing on it may give the player away, so it shows
// no pit dug today, no secret doors, and every cracked wall alike, broken or not. In Sisters it shows the other
// player.
#pragma once

#include "games/guard/view/look.hpp"

namespace clew::guard {

/// The floor, the walls and their cracks. It leaves the canvas in blocks.
void draw_maze(render::Canvas& canvas, render::Art& art, Rect frame, const Labyrinth& maze);
/// The map is square, and this many blocks across.
int32_t map_span(const Labyrinth& maze);
/// Of a maze that was drawn in `frame`.
Tile block_under(Rect frame, const Labyrinth& maze, Vec2 point);

class Minimap {
 public:
  /// Opaque, and square.
  void draw(render::Graphics& graphics, Rect frame, const Sight& sight, float time);

 private:
  /// What stays the same all day.
  render::Layer plan_;
  int32_t planned_day_ = 0;
};

}  // namespace clew::guard
