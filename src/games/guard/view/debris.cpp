#include "games/guard/view/debris.hpp"

#include "render/looks/curve.hpp"

namespace clew::guard {
namespace {

constexpr float gravity = 14;
constexpr float resting_height = 0.08F;
constexpr float bounce = 0.4F;
/// As many as the model of them has joints.
constexpr size_t stones_in_a_wall = 12;

struct Throw {
  render::Curve height, upwards, spin, size, seconds;
  float scatter = 0, outwards = 0, pushed = 0;
  CLEW_FIELDS(height, upwards, spin, size, seconds, scatter, outwards, pushed)
};

struct DebrisLooks {
  Throw stone, keepsake;
  CLEW_FIELDS(stone, keepsake)
};

const render::Looks<DebrisLooks> debris_looks{"games/guard/looks/debris.toml"};

}  // namespace

void Debris::launch(const render::Picture& picture, Vec3 from, Vec2 push) {
  const Throw& look = picture.texture != nullptr ? debris_looks->keepsake : debris_looks->stone;
  const Vec2 way = along(uniform(random_, 0, tau));
  tumblers_.push_back({picture, from + on_map(way * look.scatter, look.height.pick(random_)),
                       on_map(push * look.pushed + way * look.outwards, look.upwards.pick(random_)),
                       look.spin.pick(random_), look.size.pick(random_), look.seconds.pick(random_)});
}

void Debris::burst_wall(Vec2 at, Vec2 push) {
  for (size_t stone = 0; stone < stones_in_a_wall; ++stone) launch({}, on_map(at), push);
}

void Debris::drop(std::string_view name, Vec3 from) { launch(icon(art_, name), from, {}); }

void Debris::animate(float dt) {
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

void Debris::add_to(render::Scene& scene) const {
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
}

}  // namespace clew::guard
