#include "games/deep/view/swimmer.hpp"

#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

constexpr float body_length = 0.86F;
constexpr float body_width = body_length * 0.64F;
constexpr int links = 10;
/// How far the nose and the lantern are ahead of the place that the rules know.
constexpr float nose = 0.23F;
constexpr float lantern_reach = 0.36F;
constexpr float cruising_speed = 3;

constexpr float wake_step = 0.06F;
constexpr size_t steps_to_first_egg = 13;
constexpr size_t steps_between_eggs = 3;
constexpr float egg_size = 0.17F;

}  // namespace

Swimmer::Swimmer(Vec2 at, int eggs)
    : at_(at),
      spine_(at + along(heading_) * nose, heading_, body_length, links),
      lantern_(at + along(heading_) * lantern_reach),
      wake_{at},
      eggs_(eggs, at) {}

void Swimmer::animate(Vec2 at, Vec2 push, bool stunned, float dt) {
  at_ = at;
  stunned_ = stunned;
  hurt_ = std::max(hurt_ - 3 * dt, 0.F);
  const float speed = glm::length(push);
  // A fish that is thrown back keeps facing what hit it.
  if (speed > 0.4F && !stunned && hurt_ < 0.4F) heading_ = approach_heading(heading_, render::heading_of(push), 15, dt);
  effort_ = approach(effort_, saturate(speed / cruising_speed), 8, dt);
  stroke_ = std::fmod(stroke_ + dt * (stunned ? 34 : 5 + 15 * effort_), 2 * tau);
  spine_.tow(at + along(heading_) * nose, heading_, dt, 20, 0.24F);
  const Vec2 rest = at + along(heading_ + 0.14F * std::sin(stroke_ / 2)) * (lantern_reach + 0.07F * effort_);
  lantern_ = approach(lantern_, rest, 40, dt);

  while (glm::distance(wake_.front(), at) >= wake_step) {
    wake_.push_front(wake_.front() + glm::normalize(at - wake_.front()) * wake_step);
  }
  wake_.resize(std::min(wake_.size(), steps_to_first_egg + steps_between_eggs * (eggs_.size() + 1)));
}

void Swimmer::lead_eggs(Vec2 nest, float settled, float dt) {
  for (size_t index = 0; index < eggs_.size(); ++index) {
    const float turn = static_cast<float>(index) / eggs_.size();
    const bool home = settled > turn;
    const Vec2 goal = home ? nest + along(turn * tau) * (index % 2 == 0 ? 0.56F : 0.74F)
                           : wake_[std::min(steps_to_first_egg + index * steps_between_eggs, wake_.size() - 1)];
    eggs_[index] = approach(eggs_[index], goal, home ? 7 : 22, dt);
  }
}

render::Joints Swimmer::body() const { return spine_.rippled(0.035F + 0.06F * effort_, 0.8F, stroke_); }

void Swimmer::draw_eggs(const Brush& brush) const {
  for (size_t index = 0; index < eggs_.size(); ++index) {
    const float phase = brush.time * 3 - index * 0.8F;
    const Vec2 at = eggs_[index] + Vec2(std::cos(phase * 0.7F), std::sin(phase)) * 0.025F;
    brush.glow(at, 0.55F, faded(palette::flame, 0.25F + 0.12F * std::sin(phase)));
    brush.stamp("egg", at, egg_size, palette::roe, phase * 0.2F);
  }
}

void Swimmer::draw(const Brush& brush, float flame) const {
  const render::Joints joints = body();
  // The water is brightest, and as orange as the fish, just where it swims, so it needs a dark ground to show against.
  for (const size_t joint : {2, 6}) brush.stamp("shadow", joints[joint], 0.95F, Colour(1, 1, 1, 0.72F));
  brush.pair("fin", joints[3], render::heading_of(joints[2] - joints[4]), {0.1F, 0}, 0.42F,
             1.8F + 0.5F * effort_ + 0.35F * std::sin(stroke_));
  const Colour skin = glm::mix(glm::mix(palette::medals[0], Colour(1), flame), palette::danger, hurt_);
  brush.bend("fish", joints, body_width, skin);
  brush.bend("thread", {joints[1], (joints[0] + lantern_) / 2.F, lantern_}, 0.13F, palette::roe);
  brush.glow(lantern_, 0.7F * flame, faded(palette::roe, 0.7F));
  brush.stamp("lure_0", lantern_, 0.17F, glm::mix(palette::medals[0], Colour(1), flame));
  brush.glow(lantern_, 0.22F * flame, Colour(1));
  if (!stunned_) return;
  for (int bolt = 0; bolt < 3; ++bolt) {
    const float heading = brush.time * 5 + bolt * tau / 3;
    brush.shine("bolt", at_ + along(heading) * 0.36F, 0.5F, palette::spark, heading + pi / 2);
  }
}

void Swimmer::draw_ghost(const Brush& brush) const {
  brush.bend("fish", body(), body_width, faded(palette::foam, 0.4F * brush.lit(at_).a));
}

}  // namespace clew::deep
