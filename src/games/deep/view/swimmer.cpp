#include "games/deep/view/swimmer.hpp"

#include "games/deep/view/palette.hpp"
#include "stage/view/view.hpp"

namespace clew::deep {
namespace {

struct Dress {
  render::PictureName body, fin;
  CLEW_FIELDS(body, fin)
};

struct FishLooks {
  std::array<Dress, stage::hero_looks + 1> dresses;
  Ripple ripple;
  render::Curve stroke_rate, lantern_turn, lantern_reach, death_spin;
  render::Measure squash;
  render::Drawing shadow, fins, lantern, stunned, aura;
  Strand body, ghost, spirit, rod;
  CLEW_FIELDS(dresses, ripple, stroke_rate, lantern_turn, lantern_reach, death_spin, squash, shadow, fins, lantern,
              stunned, aura, body, ghost, spirit, rod)
};

const render::Looks<FishLooks> fish_looks{"games/deep/looks/fish.toml"};

constexpr float body_length = 0.86F;
constexpr int links = 10;
/// How far the nose is ahead of the place that the rules know.
constexpr float nose = 0.23F;
constexpr float cruising_speed = 3;

Strand dressed(Strand strand, size_t look) {
  strand.picture = fish_looks->dresses.at(look).body;
  return strand;
}

}  // namespace

Swimmer::Swimmer(Vec2 at)
    : at_(at),
      spine_(at + along(heading_) * nose, heading_, body_length, links),
      lantern_(at + along(heading_) * fish_looks->lantern_reach(0)) {}

void Swimmer::animate(Vec2 at, Vec2 push, bool stunned, float dt) {
  at_ = at;
  stunned_ = stunned;
  for (float* feeling : {&hurt_, &joy_}) *feeling = std::max(*feeling - 3 * dt, 0.F);
  const float speed = glm::length(push);
  // A fish that is thrown back keeps facing what hit it.
  if (speed > 0.4F && !stunned && hurt_ < 0.4F) heading_ = approach_heading(heading_, render::heading_of(push), 15, dt);
  effort_ = approach(effort_, saturate(speed / cruising_speed), 8, dt);
  heading_ += fish_looks->death_spin(limp_) * dt;
  stroke_ =
      std::fmod(stroke_ + dt * (1 - limp_) * (stunned ? 34 : fish_looks->stroke_rate(effort_ + hurt_ + joy_)), 2 * tau);
  spine_.tow(at + along(heading_) * nose, heading_, dt, 20, 0.24F);
  const Vec2 rest = at + along(heading_ + fish_looks->lantern_turn(stroke_)) * fish_looks->lantern_reach(effort_);
  lantern_ = approach(lantern_, rest, 40, dt);
}

render::Joints Swimmer::body() const {
  return fish_looks->ripple.along(spine_, stroke_, {{"effort", effort_}, {"hurt", hurt_}});
}

void Swimmer::draw(const Brush& brush, float flame, float at_rest) const {
  const render::Joints joints = body();
  for (const size_t joint : {2, 6}) brush.draw(fish_looks->shadow, joints[joint], 0, {{"at_rest", at_rest}});
  const auto saved = brush.canvas().save();
  brush.squash(at_, heading_, fish_looks->squash({{"hurt", hurt_}, {"joy", joy_}, {"effort", effort_}}));
  const Vec2 chest = joints[3];
  brush.draw(fish_looks->fins, chest, render::heading_of(joints[2] - joints[4]),
             {{"fin", brush.graphics.art.picture(fish_looks->dresses.at(look_).fin)},
              {"lit", brush.lit(chest)},
              {"effort", effort_},
              {"stroke", stroke_}});
  const Colour pallor = glm::mix(palette->medals[Medal::none], Colour(1), flame);
  brush.bend(dressed(fish_looks->body, look_), joints, {{"skin", glm::mix(pallor, palette->danger, hurt_)}});
  brush.bend(fish_looks->rod, {joints[1], (joints[0] + lantern_) / 2.F, lantern_});
  brush.draw(fish_looks->lantern, lantern_, 0, {{"flame", flame}, {"pallor", pallor}});
  if (stunned_) brush.draw(fish_looks->stunned, at_, 0, {{"time", brush.time}});
}

void Swimmer::draw_spirit(const Brush& brush, float presence) const {
  brush.draw(fish_looks->aura, at_, 0, {{"presence", presence}});
  const auto saved = brush.canvas().save();
  brush.canvas().blend(render::Blend::add);
  brush.bend(dressed(fish_looks->spirit, look_), body(), {{"presence", presence}});
}

void Swimmer::draw_ghost(const Brush& brush) const {
  brush.bend(dressed(fish_looks->ghost, look_), body(), {{"seen", brush.lit(at_).a}});
}

}  // namespace clew::deep
