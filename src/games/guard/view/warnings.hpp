// What is drawn over the maze to say what to do now: whom a roar would reach, and what is about to lose the day.
#pragma once

#include "games/guard/view/look.hpp"

namespace clew::guard {

/// The thing that will end the day within seconds, unless the player acts.
struct Countdown {
  /// Nothing for the refusal timer.
  std::optional<Need> need;
  Ticks left = 0;
};

std::optional<Countdown> countdown_of(const Sight& sight);

/// Whether he can be seen, and a roar that reached `further` blocks more than it does would scare him.
bool in_earshot(const Sight& sight, const Admirer& admirer, Fixed further = {});

/// Where admirers are whom a roar has just failed to reach. Its dome covers some of them on the screen.
std::vector<Vec2> near_misses(const Sight& sight);

class Warnings {
 public:
  explicit Warnings(stage::Stage& stage) : stage_(stage) {}

  void animate(const Sight& sight, float dt);
  /// It goes under the HUD.
  void draw_reach(const Sight& sight, const render::Camera& camera) const;
  /// Gives the part of the screen that it and the HUD leave.
  Rect draw_countdown(const Sight& sight) const;
  /// While she is praised out of sight, her face stands at that edge of `clear`.
  void draw_her_call(const Sight& sight, const render::Camera& camera, Rect clear) const;

 private:
  stage::Stage& stage_;
  float time_ = 0;
  /// How far the ring of his reach, and her call, have faded in.
  float reach_ = 0;
  float call_ = 0;
  int32_t second_counted_ = 0;
};

}  // namespace clew::guard
