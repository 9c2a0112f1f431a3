#include "games/guard/view/sisters/sister.hpp"

#include "games/guard/view/daylight.hpp"
#include "games/guard/view/family.hpp"
#include "games/guard/view/sisters/looks.hpp"

namespace clew::guard {
namespace {

constexpr std::array<std::string_view, 3> bunch_joints{"bunch_a", "bunch_b", "bunch_c"};

}  // namespace

render::Pose Sister::pose_of(const Sight& sight) const {
  const render::Model& body = model(stage_.graphics.art, "phaedra");
  const sisters::Phaedra& her = sight.state.sisters->phaedra;
  render::Pose pose;
  if (const std::string_view mood = mood_of(sight.state); !mood.empty()) return pose.play(body.clip(mood), time_);
  if (her.gait == sisters::Gait::snared) return pose.play(body.clip("stuck"), time_);
  if (her.gait == sisters::Gait::skipping) return pose.add(body.clip("skip"), 1 - share(her.busy, sisters::skip_ticks));
  if (!is_open(sight.day().walls, maze::tile_at(her.position))) return pose.play(body.clip("squeeze"), time_);
  pose.play(body.clip("idle"), time_, 1 - pace_).add(body.clip(her.veiled ? "tiptoe" : "run"), run_, pace_);
  if (her.call > 0) pose.add(body.clip("call"), 1 - share(her.call, sisters::call_ticks));
  return pose;
}

void Sister::animate(const Sight& sight, float dt) {
  if (!sight.state.sisters) return;
  time_ += dt;
  const sisters::Phaedra& her = sight.state.sisters->phaedra;
  const float moved = glm::distance(sight.phaedra(), at_);
  const float run = run_;
  at_ = sight.phaedra();
  if (moved < 1 && dt > 0) {
    run_ += moved / sisters_looks->stride;
    pace_ = approach(pace_, saturate(moved / dt / 2), 16, dt);
  }
  pose_.follow(pose_of(sight), 32, dt);
  rested_ = pace_ < 0.1F && her.gait != sisters::Gait::skipping ? rested_ + dt : 0;
  const bool poses = rested_ > rest_seconds;
  heading_ = approach_heading(heading_, poses ? pi : heading_along(to_vec(her.facing)), poses ? 9 : 22, dt);
  inertia_.follow(at_, heading_, dt);
  if (her.gait == sisters::Gait::skipping && mood_of(sight.state).empty())
    effects_.trickle(sisters_looks->skipping, at_, dt);
  else if (std::floor(run * 2) != std::floor(run_ * 2) && !her.veiled)
    play_deed(effects_, sight.is_phaedras(), sisters_looks->footfall, at_);
}

void Sister::add_to(render::Scene& scene, const Sight& sight) const {
  if (!sight.state.sisters) return;
  render::Art& art = stage_.graphics.art;
  const sisters::Phaedra& her = sight.state.sisters->phaedra;
  render::Figure figure{&model(art, "phaedra"), placed(on_map(at_), heading_, sisters_looks->size), pose_};
  inertia_.add_to(figure.pose, *figure.model);
  const auto hide = [&](std::string_view joint) {
    figure.pose.at(figure.model->joint(joint), render::Channel::grow) = Vec3(-1);
  };
  for (auto bunch = static_cast<size_t>(her.carried); bunch < bunch_joints.size(); ++bunch) hide(bunch_joints[bunch]);
  hide(her.veiled ? "tail" : "veil");
  scene.figures.push_back(figure);
  add_shadow(scene, stage_, on_map(at_), 0.7F, 1.2F);
  sisters_looks->her_ring.add_to(scene, art, on_map(at_), {{"veiled", her.veiled}});
  if (her.call == 0 || !mood_of(sight.state).empty()) return;
  const float age = (static_cast<float>(sisters::call_ticks - her.call) + sight.between) / sisters::call_ticks;
  const float radius = to_float(sight.config.tuning.sisters->call_reach) * sisters_looks->call_spread(age);
  scene.bubbles.push_back({on_map(at_), radius, faded(sisters_looks->call_colour, sisters_looks->call_strength(age))});
}

}  // namespace clew::guard
