// What clouds the water: ink, and the open sea beyond the lantern's reach.
#pragma once

#include "games/deep/view/sea_floor.hpp"

namespace clew::deep {

class Murk {
 public:
  Murk();

  void rehearse(render::Canvas& canvas) const;

  /// Far water and the life in it, outside `halo`. It tells nothing of the maze, and shows more as the halo shrinks.
  void draw_open_sea(const Brush& brush, Rect window, Halo halo) const;

  /// `left` runs from 1 at the splash to 0. It leaves the middle clear, and tears apart as it fades.
  void draw_splash(const Brush& brush, Rect window, Vec2 fish, float left, int splash) const;
  void draw_cloud(const Brush& brush, Vec2 at, float radius, float left) const;

 private:
  render::Texture noise_;
};

}  // namespace clew::deep
