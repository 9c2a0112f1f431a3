#include "stage/view/last_scene.hpp"

#include "stage/view/places.hpp"

namespace clew::stage {
namespace {

constexpr float skipping_speed = 6;
/// Each way, of the dark round a cut.
constexpr float cut_fade_seconds = 0.3F;
/// The share of the screen's height that the results leave.
constexpr float clear_when_wide = 0.62F;
constexpr float clear_when_upright = 0.55F;
constexpr float depth_behind_subject = 24;

Vec3 looking(float heading, float downwards) {
  return on_map(along(heading) * std::cos(downwards), -std::sin(downwards));
}

}  // namespace

void LastScene::animate(float dt) {
  earlier_ = age_;
  // A retry, or a guess that is put right online, takes the end back.
  skipped_ = skipped_ && game_.over();
  age_ = game_.over() ? age_ + dt * (skipped_ && age_ < seconds_ ? skipping_speed : 1) : 0;
}

float LastScene::darkness(float cut) const {
  return game_.over() ? ease(progress(std::abs(age_ - cut), cut_fade_seconds, 0)) : 0;
}

Rect above_results(Rect screen) {
  return screen.take_top(screen.h * (screen.h > screen.w ? clear_when_upright : clear_when_wide));
}

render::Camera Shot::camera(Vec3 subject, float heading, float age, Rect screen, float further) const {
  const Rect clear = above_results(screen);
  render::Camera camera{.field_of_view = field_of_view};
  const float focal_length = camera.focal_length(Pixels(screen.size()));
  const float distance = further * span(age) * focal_length / std::min(clear.h, clear.w / shape);
  const float downwards = pitch(age) * degree;
  const float under_subject = std::atan((screen.h - clear.h) / 2 / focal_length);
  heading += swing(age);
  camera.eye = subject + Vec3(0, height(age), 0) - looking(heading, downwards) * distance;
  camera.target = camera.eye + looking(heading, downwards + under_subject) * distance;
  camera.near = distance / 10;
  camera.far = 2 * distance + depth_behind_subject;
  return camera;
}

render::Camera swing_between(const render::Camera& from, const render::Camera& to, float share) {
  const auto mixed = [&](auto first, auto last) { return glm::mix(first, last, share); };
  const Vec3 start = from.target - from.eye;
  const Vec3 end = to.target - to.eye;
  const float first_heading = heading_along(from_above(start));
  const float heading = first_heading + share * std::remainder(heading_along(from_above(end)) - first_heading, tau);
  const float reach = mixed(glm::length(from_above(start)), glm::length(from_above(end)));
  const Vec3 target = mixed(from.target, to.target);
  return {target - on_map(along(heading) * reach, mixed(start.y, end.y)), target,
          mixed(from.field_of_view, to.field_of_view), mixed(from.near, to.near), mixed(from.far, to.far)};
}

}  // namespace clew::stage
