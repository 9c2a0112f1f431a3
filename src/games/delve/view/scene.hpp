// One thing that the player can have in front of them: the map, a fight, the menu, a card or the last sunrise.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

/// So early in a fade the screen may as well be black, and a frame can go to getting the scene ready.
constexpr float black_seconds = 0.06F;

/// `screen` is the canvas's bounds, zoomed by the player's text size.
class Scene {
 public:
  virtual ~Scene() = default;

  /// For the scene in front, while a person plays. It chooses, or asks for a page, through the `Context`. The engine's
  /// own widgets, which have the focus in the menu and on cards, are asked as they are drawn.
  virtual void take_input(Rect /*screen*/) {}
  virtual void animate(const stage::Moment& /*moment*/) {}
  virtual void draw(Rect screen, const stage::Moment& moment) = 0;
  /// Its banner and its tip, after `draw`, with the canvas not zoomed.
  virtual void draw_captions(bool /*with_tips*/) {}

  virtual bool takes_back_key() const { return false; }
  virtual bool is_over() const { return false; }
};

}  // namespace clew::delve
