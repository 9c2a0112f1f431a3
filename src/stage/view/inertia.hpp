// Follow-through: what hangs on a figure is left behind as it sets off or turns, and swings on when it stops.
#pragma once

#include "render/models/model.hpp"

namespace clew::stage {

struct Springiness {
  /// In radians a second.
  float rate = 1;
  /// Above 0, which would swing for ever, and under 1, which would not overshoot.
  float damping = 0.5F;
  CLEW_FIELDS(rate, damping)
};

/// Draws `value` towards `target`, a little past it, and back, at the same pace whatever the frame rate.
template <class T>
void spring(T& value, T& speed, T target, Springiness how, float dt) {
  const float decay = how.rate * how.damping;
  const float beat = how.rate * std::sqrt(1 - how.damping * how.damping);
  const T away = value - target;
  const T swing = (speed + away * decay) / beat;
  const float cosine = std::exp(-decay * dt) * std::cos(beat * dt);
  const float sine = std::exp(-decay * dt) * std::sin(beat * dt);
  value = target + away * cosine + swing * sine;
  speed = speed * cosine - (away * beat + swing * decay) * sine;
}

class Inertia {
 public:
  void follow(Vec2 at, float heading, float dt);
  /// Adds the model's `surge`, its pose as it sets off, and its `swerve`, its pose as it turns right. Each is added
  /// backwards for a stop or a turn to the left.
  void add_to(render::Pose& pose, const render::Model& model) const;

 private:
  std::optional<Vec2> at_;
  /// Each is a pace, about 1 at a run, and a heading that is never wrapped: the body's, and those of what trails it.
  Vec2 leading_{};
  Vec2 trailing_{};
  Vec2 speed_{};
};

}  // namespace clew::stage
