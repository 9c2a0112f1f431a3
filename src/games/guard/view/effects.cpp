#include "games/guard/view/effects.hpp"

namespace clew::guard {
namespace {

constexpr float gravity = 14;
constexpr float resting_height = 0.08F;
constexpr float bounce = 0.4F;
/// As many as the model of them has joints.
constexpr size_t stones_in_a_wall = 12;

}  // namespace

void Effects::stars(Vec3 at, Colour colour) {
  render::Burst burst = bursts::stars;
  burst.colour = colour;
  particles.emit(burst, at, {0, 1.5F, 0});
}

void Effects::burst_wall(Vec2 at, Vec2 push) {
  particles.emit(bursts::cloud, on_map(at, 0.4F), on_map(push));
  for (size_t stone = 0; stone < stones_in_a_wall; ++stone) {
    const Vec2 way = along(uniform(random_, 0, tau));
    tumblers_.push_back({{},
                         on_map(at + way * 0.3F, uniform(random_, 0.2F, wall_height)),
                         on_map(push * 1.8F + way * 1.7F, uniform(random_, 3, 6.5F)),
                         uniform(random_, -9, 9),
                         uniform(random_, 0.8F, 1.5F),
                         uniform(random_, 1.1F, 1.7F)});
  }
}

void Effects::drop(std::string_view name, Vec3 from) {
  const Vec2 way = along(uniform(random_, 0, tau));
  tumblers_.push_back({icon(art_, name), from, on_map(way * 0.35F, 5.5F), uniform(random_, 6, 11), 0.46F, 4});
}

void Effects::clear() {
  particles.clear();
  tumblers_.clear();
}

void Effects::animate(float dt) {
  particles.animate(dt);
  floaters.animate(dt);
  for (Tumbler& it : tumblers_) {
    it.seconds_left -= dt;
    it.velocity.y -= gravity * dt;
    it.at += it.velocity * dt;
    it.angle += it.spin * dt;
    if (it.at.y >= resting_height) continue;
    it.at.y = resting_height;
    it.velocity *= Vec3(bounce, -bounce, bounce);
    it.spin *= bounce;
  }
  std::erase_if(tumblers_, [](const Tumbler& it) { return it.seconds_left <= 0; });
}

void Effects::add_to(render::Scene& scene) const {
  const render::Model& stones = model(art_, "stones");
  size_t stone = 0;
  for (const Tumbler& it : tumblers_) {
    const float size = it.size * ease(progress(it.seconds_left, 0, 0.4F));
    if (it.picture.texture != nullptr) {
      scene.sprites.push_back({it.picture, it.at, Vec2(size), Colour(1), it.angle, false, it.at.y < 0.25F});
      continue;
    }
    // A wall's stones are one figure, and so one draw call, which stands where the first of them is.
    const size_t joint = stone++ % stones_in_a_wall + 1;
    if (joint == 1) {
      render::Figure& heap = scene.figures.emplace_back(render::Figure{&stones, placed(it.at)});
      for (size_t each = 1; each <= stones_in_a_wall; ++each) heap.pose.at(each, render::Channel::grow) = Vec3(-1);
    }
    render::Figure& heap = scene.figures.back();
    heap.pose.at(joint, render::Channel::move) = it.at - Vec3(heap.place[3]) - stones.joints[joint].pivot;
    heap.pose.at(joint, render::Channel::turn) = Vec3(1, 0.7F, 0.4F) * it.angle / degree;
    heap.pose.at(joint, render::Channel::grow) = Vec3(size - 1);
  }
  particles.add_to(scene);
}

}  // namespace clew::guard
