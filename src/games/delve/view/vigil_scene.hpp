// The end of a run that is not won: a candle in the dark hall, by the hero's grave or by the hero who has turned back.
#pragma once

#include "games/delve/view/figures.hpp"
#include "games/delve/view/hall.hpp"
#include "games/delve/view/scene.hpp"
#include "stage/view/last_scene.hpp"

namespace clew::delve {

class VigilScene final : public Scene {
 public:
  /// It comes out of the dark at the clock's age of `cut`.
  VigilScene(const Context& context, const stage::LastScene& clock, float cut);

  void draw(Rect screen, const stage::Moment& moment) override;

 private:
  void draw_monster(float age) const;
  void draw_grave(float age) const;
  void draw_clew(float age) const;

  const Context& context_;
  const stage::LastScene& clock_;
  float cut_;
  Hall hall_;
  /// What killed the hero, or else the last that was met.
  std::optional<MonsterFigure> monster_;
};

}  // namespace clew::delve
