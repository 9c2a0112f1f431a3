// The end of a run that is won: the hero steps out of the labyrinth at sunrise.
#pragma once

#include "games/delve/view/scene.hpp"

namespace clew::delve {

class VictoryScene final : public Scene {
 public:
  explicit VictoryScene(const Context& context) : context_(context) {}

  void animate(const stage::Moment& moment) override { age_ += moment.dt; }
  void draw(Rect screen, const stage::Moment& moment) override;
  void draw_captions(bool with_tips) override;
  /// Its picture stays, behind the end screen.
  bool is_over() const override { return age_ >= sunrise_seconds; }
  void skip() { age_ = sunrise_seconds; }

 private:
  static constexpr float sunrise_seconds = 3.6F;

  const Context& context_;
  float age_ = 0;
};

}  // namespace clew::delve
