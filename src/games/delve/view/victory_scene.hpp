// The end of a run that is won: the hero walks out of the labyrinth at sunrise, with its masters' heads on the thread.
#pragma once

#include "games/delve/view/scene.hpp"
#include "stage/view/last_scene.hpp"

namespace clew::delve {

class VictoryScene final : public Scene {
 public:
  VictoryScene(const Context& context, const stage::LastScene& clock) : context_(context), clock_(clock) {}

  void draw(Rect screen, const stage::Moment& moment) override;

 private:
  void draw_landscape(Rect screen, Colour light) const;
  void draw_thread(Vec2 hand) const;

  const Context& context_;
  const stage::LastScene& clock_;
};

}  // namespace clew::delve
