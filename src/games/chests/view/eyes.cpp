#include "games/chests/view/eyes.hpp"

namespace clew::chests {
namespace {

constexpr float field_of_view = 64;
constexpr float blocks_per_footstep = 1.15F;
constexpr float bob_height = 0.009F;
constexpr float shake_radians = 0.035F;
/// Rightwards, upwards and forwards from the eye. It stays nearer than a wall can come.
constexpr Vec3 torch_offset{0.15F, 0.1F, -0.04F};
constexpr float darkness_begins = 2.6F;

}  // namespace

Gaze gaze_between(const Player& before, const Player& now, const stage::Moment& moment) {
  const float behind = moment.live ? 0 : 1 - moment.between;
  const float pitch = to_radians(now.pitch) - to_radians(now.pitch - before.pitch) * behind + moment.look.y;
  return {glm::mix(to_vec(before.at), to_vec(now.at), moment.between),
          to_radians(now.heading) - to_radians((now.heading - before.heading).shortest()) * behind + moment.look.x,
          std::clamp(pitch, -to_radians(steepest_look), to_radians(steepest_look))};
}

bool Eyes::walk(float blocks) {
  last_stride_ = blocks / blocks_per_footstep;
  const float before = std::exchange(strides_, std::fmod(strides_ + last_stride_, 2.F));
  return std::floor(before) != std::floor(strides_);
}

void Eyes::animate(const Gaze& gaze, float dt) {
  pace_ = approach(pace_, saturate(last_stride_ * 25), 9, dt);
  hand_heading_ = approach_heading(hand_heading_.value_or(gaze.heading), gaze.heading, 7, dt);
}

void Eyes::look_into(render::Scene& scene, const Gaze& gaze, float between, Vec2 shake, float dread) const {
  const float swing = pi * (strides_ - last_stride_ * (1 - between));
  const float bob = comfort_.head_bob ? -std::cos(2 * swing) * bob_height * pace_ : 0;
  const Vec3 eye = on_map(gaze.at, eye_height + bob);
  const float pitch = gaze.pitch + shake.y * shake_radians;
  const Vec3 ahead = on_map(along(gaze.heading + shake.x * shake_radians) * std::cos(pitch), std::sin(pitch));
  scene.camera = {eye, eye + ahead, field_of_view + comfort_.wider_view, 0.03F, 2.F * sight_blocks};
  scene.fog = {palette->dark, gaze.at, darkness_begins, sight_blocks};

  const float time = scene.time;
  const float unrest = comfort_.flashes ? 1 : 0.3F;
  const Vec3 gutter = Vec3(wobble(time * 5, 1), wobble(time * 6, 2), wobble(time * 5, 3)) * 0.018F * unrest;
  const Vec3 hand = torch_offset + gutter + Vec3(std::sin(swing) * 0.03F * pace_, 0, 0);
  const float heading = hand_heading_.value_or(gaze.heading);
  const Vec3 torch = eye + on_map(along(heading + pi / 2) * hand.x + along(heading) * hand.z, hand.y);
  const float flicker = 1 + (0.06F * wobble(time * 2.5F, 4) + 0.035F * wobble(time * 11, 5)) * unrest;
  scene.inputs.values[0] = Vec4(torch, 0);
  scene.inputs.values[1] = shaded(glm::mix(fire, palette->danger, dread * 0.3F), flame * flicker * (1 - 0.25F * dread));
}

}  // namespace clew::chests
