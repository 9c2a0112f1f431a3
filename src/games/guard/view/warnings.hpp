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
  /// How far a roar would reach.
  void add_ring(render::Scene& scene, const Sight& sight) const;
  /// Over those whom it would. They go under the HUD.
  void draw_marks(const Sight& sight, const render::Camera& camera) const;
  /// Gives the part of the screen that it and the HUD leave.
  Rect draw_countdown(const Sight& sight) const;
  /// While she is praised out of sight, her face stands at that edge of `clear`.
  void draw_her_call(const Sight& sight, const render::Camera& camera, Rect clear) const;
  /// So does the other player's, while Phaedra has a train.
  void draw_way_to_partner(const Sight& sight, const render::Camera& camera, Rect clear) const;

 private:
  float reach_opacity(const Sight& sight) const;
  /// `shown` is how far it has faded in. It draws nothing for what is on the screen.
  void draw_pointer(const Sight& sight, const render::Camera& camera, Rect clear, Vec3 target, float shown,
                    const std::function<void(float heading)>& draw) const;

  stage::Stage& stage_;
  float time_ = 0;
  /// How far the ring of his reach, her call and the way to the other player have faded in.
  float reach_ = 0;
  float call_ = 0;
  float partner_ = 0;
  int32_t second_counted_ = 0;
};

}  // namespace clew::guard
