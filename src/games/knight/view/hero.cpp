#include "games/knight/view/hero.hpp"

namespace clew::knight {
namespace {

constexpr float slash_seconds = 0.16F;
constexpr float stair_depth = 1.3F;
constexpr float ward_radius = 0.53F;
/// Small enough that an ant on the next tile shows over his helm.
constexpr float stature = 0.9F;

}  // namespace

Hero::Hero(render::Art& art, const Knight& knight)
    : art_(art),
      model_(model(art, "knight")),
      at_(to_vec(knight.body.position())),
      heading_(radians_of(knight.body.facing)) {}

void Hero::swing() {
  backhand_ = since_swing_ < 1.5F && !backhand_;
  since_swing_ = 0;
}

render::Pose Hero::stance(const Sight& sight) const {
  const Knight& knight = sight.state.knight;
  render::Pose pose;
  if (const std::optional<sim::Outcome> outcome = Rules::outcome(sight.state)) {
    const char* clip = outcome == sim::Outcome::won ? "triumph" : knight.hp == 0 ? "fall" : "droop";
    return pose.play(model_.clip(clip), since_end_);
  }
  pose.play(model_.clip("idle"), time_);
  if (knight.shield) pose.add(model_.clip("brace"), 1);
  return pose;
}

void Hero::animate(const Sight& sight, float dt) {
  const Knight& knight = sight.state.knight;
  const bool over = Rules::outcome(sight.state).has_value();
  for (float* clock : {&time_, &since_swing_, &since_block_, &since_hurt_, &since_bump_, &since_cheer_}) *clock += dt;
  since_end_ = over ? since_end_ + dt : 0;
  at_ = sight.knight();
  heading_ = approach_heading(heading_, radians_of(knight.body.facing), 26, dt);
  guard_ = approach(guard_, knight.shield && !over ? 1.F : 0.F, 28, dt);
  safe_ = knight.safe > 0 && !over;
  sunk_ = knight.action == KnightAction::descending && !over ? sight.phase(knight.busy) : 0;

  const bool afoot = knight.action == KnightAction::stepping || knight.action == KnightAction::turning;
  const float stride = afoot && !over ? sight.phase(knight.busy) : 1;
  if (stride < stride_) left_foot_ = !left_foot_;
  stride_ = stride;
  pose_.follow(stance(sight), 30, dt);
}

render::Figure Hero::figure() const {
  render::Pose pose = pose_;
  const float lightness = 1 - 0.65F * guard_;
  pose.add(model_.clip("hop"), stride_, lightness);
  pose.add(model_.clip("stride"), (stride_ + (left_foot_ ? 1.F : 0.F)) / 2, lightness);
  pose.play(model_.clip(backhand_ ? "backhand" : "swing"), since_swing_, 1 - guard_);
  pose.play(model_.clip("block"), since_block_);
  pose.play(model_.clip("hurt"), since_hurt_);
  pose.play(model_.clip("bump"), since_bump_);
  pose.play(model_.clip("cheer"), since_cheer_, 1 - guard_);
  // He winds down the stairs after one hop.
  const float height = 0.35F * arch(progress(sunk_, 0, 0.3F)) - stair_depth * progress(sunk_, 0.3F, 1);
  return {&model_, placed(on_map(at_, height), heading_ + 1.5F * tau * sunk_ * sunk_, stature * (1 - 0.3F * sunk_)),
          pose};
}

void Hero::add_to(render::Scene& scene, const stage::Comfort& comfort) const {
  render::Figure shown = figure();
  const float shimmer = !safe_ ? 0 : comfort.flashes ? 0.13F + 0.13F * std::sin(time_ * 17) : 0.18F;
  const float sting = 1 - progress(since_hurt_, 0.05F, 0.25F);
  shown.flash = sting > 0 ? faded(palette::health, 0.4F * sting) : faded(palette::cream, shimmer);
  scene.figures.push_back(shown);
  if (sunk_ == 0) scene.sprites.push_back(contact_shadow(art_, at_, 0.95F - 0.2F * arch(stride_)));
  if (guard_ > 0.05F) {
    const float struck = 1 - progress(since_block_, 0, 0.3F);
    scene.bubbles.push_back(
        {on_map(at_, 0.4F), ward_radius * (0.6F + 0.4F * guard_ + 0.15F * struck),
         faded(glm::mix(palette::ward, palette::cream, struck), guard_ * (0.65F + 0.35F * struck))});
  }
  if (since_swing_ < slash_seconds) {
    const float through = since_swing_ / slash_seconds;
    const float side = backhand_ ? -1 : 1;
    scene.sprites.push_back({icon(art_, "slash"), on_map(at_ + along(heading_) * 0.42F, wall_height + 0.05F),
                             Vec2(side * 1.5F, 1.5F), faded(palette::cream, 1 - through * through),
                             heading_ - side * 0.7F * through, false, true});
  }
}

void Hero::add_as_ghost(render::Scene& scene, Vec2 player) const {
  render::Figure shown = figure();
  shown.flash = faded(palette::ward, 0.55F);
  shown.opacity = 0.15F + 0.35F * progress(glm::distance(at_, player), 0.2F, 1);
  scene.figures.push_back(shown);
}

}  // namespace clew::knight
