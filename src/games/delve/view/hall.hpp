// The hall behind a fight. Each chamber sees it from its own side and in its own light.
#pragma once

#include "games/delve/view/context.hpp"
#include "render/canvas/backdrop.hpp"

namespace clew::delve {

class Hall {
 public:
  /// The picture for the hero's labyrinth, ahead of its first fight. Those that are left behind are let go.
  static void load(const Context& context);

  Hall(const Context& context, Encounter encounter);

  /// Its torches are out, and this is all the light that is left.
  void darken(Colour light);
  /// Over the whole screen. The figures stand level with `foot`.
  void draw(Vec2 foot);

 private:
  void enter_units() const;
  void paint() const;
  void paint_hoard() const;
  void draw_air() const;

  const Context& context_;
  Encounter encounter_;
  Region region_;
  Colour light_{1};
  /// How near the eye is, and how far to one side, from -1 to 1.
  float nearness_ = 1;
  float side_ = 0;
  bool torches_burn_ = true;
  Vec2 foot_{};
  render::Backdrop backdrop_;
};

}  // namespace clew::delve
