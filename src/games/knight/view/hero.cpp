#include "games/knight/view/hero.hpp"

#include "render/scene/sprites.hpp"

namespace clew::knight {
namespace {

struct Outfit {
  std::array<Colour, 3> dyes{};
  std::string_view crest;
  CLEW_FIELDS(dyes, crest)
};

struct HeroLooks {
  std::array<Outfit, 4> outfit;
  render::Placing placing;
  render::Sprites shadow, ward, slash;
  render::Wash sting, shimmer;
  Colour steady_shimmer{}, ghost{};
  render::Curve ghost_opacity;
  std::array<Colour, 2> ward_colours{};
  CLEW_FIELDS(outfit, placing, shadow, ward, slash, sting, shimmer, steady_shimmer, ghost, ghost_opacity, ward_colours)
};

const render::Looks<HeroLooks> hero_looks{"games/knight/looks/hero.toml"};

constexpr float slash_seconds = 0.16F;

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
  if (part_) return part_->pose;
  pose.play(model_.clip("idle"), time_);
  if (knight.shield) pose.add(model_.clip("brace"), 1);
  return pose;
}

void Hero::animate(const Sight& sight, float dt, const std::optional<Part>& part) {
  const Knight& knight = sight.state.knight;
  const bool over = sight.over;
  for (float* clock : {&time_, &since_swing_, &since_block_, &since_hurt_, &since_bump_, &since_cheer_}) *clock += dt;
  part_ = part;
  at_ = sight.knight();
  heading_ = approach_heading(heading_, part ? part->heading : radians_of(knight.body.facing), part ? 7 : 26, dt);
  guard_ = approach(guard_, knight.shield && !over ? 1.F : 0.F, 28, dt);
  safe_ = knight.safe > 0 && !over;
  sunk_ = knight.action == KnightAction::descending && !over ? sight.phase(knight.busy) : 0;

  const bool afoot = knight.action == KnightAction::stepping || knight.action == KnightAction::turning;
  const float stride = afoot && !over ? sight.phase(knight.busy) : 1;
  if (stride < stride_) left_foot_ = !left_foot_;
  stride_ = stride;
  pose_.follow(stance(sight), 30, dt);
  inertia_.follow(at_, heading_, dt);
}

render::Figure Hero::figure(int32_t look) const {
  render::Pose pose = pose_;
  inertia_.add_to(pose, model_);
  const float lightness = 1 - 0.65F * guard_;
  pose.add(model_.clip("hop"), stride_, lightness);
  pose.add(model_.clip("stride"), (stride_ + (left_foot_ ? 1.F : 0.F)) / 2, lightness);
  pose.play(model_.clip(backhand_ ? "backhand" : "swing"), since_swing_, 1 - guard_);
  pose.play(model_.clip("bash"), since_swing_, guard_);
  pose.play(model_.clip("block"), since_block_);
  pose.play(model_.clip("hurt"), since_hurt_);
  pose.play(model_.clip("bump"), since_bump_);
  pose.play(model_.clip("cheer"), since_cheer_, 1 - guard_);
  const Outfit& worn = hero_looks->outfit[static_cast<size_t>(look) % hero_looks->outfit.size()];
  const std::string_view crest = part_ && part_->crowned ? "crown" : worn.crest;
  for (const Outfit& other : hero_looks->outfit) {
    if (other.crest != crest) pose.at(model_.joint(other.crest), render::Channel::grow) = Vec3(-1);
  }
  return {.model = &model_,
          .place = hero_looks->placing.at(on_map(at_, part_ ? part_->lift : 0), heading_ + (part_ ? part_->spin : 0),
                                          {{"sunk", sunk_}}),
          .pose = pose,
          .dyes = worn.dyes};
}

void Hero::add_to(render::Scene& scene, const stage::Comfort& comfort, int32_t look) const {
  render::Figure shown = figure(look);
  shown.flash = hero_looks->sting(since_hurt_);
  if (shown.flash.a <= 0 && safe_)
    shown.flash = comfort.flashes ? hero_looks->shimmer(time_) : hero_looks->steady_shimmer;
  scene.figures.push_back(shown);
  if (sunk_ == 0) hero_looks->shadow.add_to(scene, art_, on_map(at_), {{"stride", stride_}});
  if (guard_ > 0.05F) {
    const float struck = 1 - progress(since_block_, 0, 0.3F);
    const Colour colour = faded(glm::mix(hero_looks->ward_colours[0], hero_looks->ward_colours[1], struck), guard_);
    hero_looks->ward.add_to(scene, art_, on_map(at_), {{"guard", guard_}, {"struck", struck}, {"colour", colour}});
  }
  if (since_swing_ < slash_seconds) {
    const float through = since_swing_ / slash_seconds;
    const float side = backhand_ ? -1 : 1;
    hero_looks->slash.add_to(scene, art_, on_map(at_ + along(heading_) * 0.42F),
                             {{"side", side}, {"through", through}, {"swept", side * through}, {"heading", heading_}});
  }
}

void Hero::add_as_ghost(render::Scene& scene, Vec2 player, int32_t look) const {
  render::Figure shown = figure(look);
  shown.flash = hero_looks->ghost;
  shown.opacity = hero_looks->ghost_opacity(glm::distance(at_, player));
  scene.figures.push_back(shown);
}

}  // namespace clew::knight
