#include "stage/view/inertia.hpp"

#include <utility>

namespace clew::stage {
namespace {

constexpr Springiness loose_parts{17, 0.33F};
/// In blocks a second.
constexpr float running_speed = 3.5F;
/// Rules change a speed in one tick, which the body takes a few frames over.
constexpr float pace_rate = 30;

}  // namespace

void Inertia::follow(Vec2 at, float heading, float dt) {
  if (dt <= 0) return;
  const std::optional<Vec2> before = std::exchange(at_, at);
  if (!before || glm::distance(*before, at) > 1) {
    leading_ = trailing_ = {0, heading};
    return;
  }
  const float pace = std::clamp(glm::dot(at - *before, along(heading)) / dt / running_speed, -1.5F, 1.5F);
  leading_ = {approach(leading_.x, pace, pace_rate, dt), leading_.y + std::remainder(heading - leading_.y, tau)};
  spring(trailing_, speed_, leading_, loose_parts, dt);
}

void Inertia::add_to(render::Pose& pose, const render::Model& model) const {
  const Vec2 lag = glm::clamp(leading_ - trailing_, -1.F, 1.F);
  pose.add(model.clip("surge"), 0, lag.x).add(model.clip("swerve"), 0, lag.y);
}

}  // namespace clew::stage
