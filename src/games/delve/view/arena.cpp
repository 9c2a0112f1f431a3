#include "games/delve/view/arena.hpp"

#include "games/delve/rules/habits.hpp"

namespace clew::delve {
namespace {

/// The two figures need this much room, in their own units.
constexpr Vec2 stage_size{960, 600};
constexpr float hero_x = -300;
constexpr float monster_x = 205;
constexpr float hero_size = 1;
constexpr Each<Modifier, float> modifier_sizes{0.82F, 0.9F, 0.96F, 1.01F, 1.06F};
constexpr float boss_size = 1.04F;
constexpr float least_scale_for_light = 0.7F;
constexpr float reach_of_a_part = 150;
/// A hero who goes further is running away.
constexpr float longest_step_back = 140;

}  // namespace

float Arena::monster_size() const {
  return figure_.size() * (fight_.encounter == Encounter::boss ? boss_size : modifier_sizes[index_of(fight_.modifier)]);
}

Vec2 Arena::feet(bool hero) const { return {hero ? hero_x + hero_.advance : monster_x - monster_.advance, 0}; }

Vec2 Arena::spot(bool hero, Part part) const {
  return feet(hero) + (hero ? hero_mark(part) * hero_size : figure_.mark(part, monster_.pose) * monster_size());
}

std::optional<Part> Arena::part_at(bool hero, Vec2 place) const {
  const auto distance = [&](Part part) { return glm::distance(place, mark(hero, part)); };
  const Part nearest = *std::ranges::min_element(parts, {}, distance);
  return distance(nearest) < reach_of_a_part * scale_ * (hero ? 0.8F : 1) ? std::optional(nearest) : std::nullopt;
}

void Arena::animate(float dt) {
  floaters_.animate(dt);
  dt = impact_.animate(dt);
  age_ += dt;
  for (cue_left_ -= dt; cue_left_ <= 0 && !cues_.empty(); cues_.pop_front()) {
    cue_left_ += cues_.front().seconds;
    cues_.front().act();
  }
  cue_left_ = std::max(cue_left_, 0.F);

  const Stance* stance = stance_of(desk_.config, fight_);
  Pose stand = stance != nullptr ? figure_.stance(stance->strikes, stance->guards) : Pose{};
  if (monster_parry_) stand.guard = figure_.stance(Part::torso, *monster_parry_).guard;
  const auto move = [&](Actor& actor, const Pose& at_rest) {
    actor.pose = actor.pose.towards(actor.acting.value_or(at_rest), actor.acting ? 26 : 11, dt);
    actor.advance = approach(actor.advance, actor.wanted_advance, actor.wanted_advance > 0 ? 22 : 9, dt);
    actor.trailing_hp = approach(actor.trailing_hp, static_cast<float>(actor.hp), 4, dt);
    actor.flash = std::max(0.F, actor.flash - dt * 7);
    if (actor.hp == 0) actor.fallen = std::min(1.F, actor.fallen + dt * 1.4F);
  };
  move(hero_, hero_guarding(is_busy() ? hero_parry_ : aim.parry));
  move(monster_, stand);

  const render::Burst ember{.count = 1,
                            .colour = palette::of(fight_.modifier),
                            .size = 30,
                            .seconds = 1.3F,
                            .speed = 30,
                            .spread = {1, 0.5F, 1},
                            .scatter = 220,
                            .pull = {0, -260, 0}};
  if (fight_.modifier > Modifier::strong && monster_.hp > 0) {
    particles_.trickle(ember, Vec3(feet(false) - Vec2(0, 140), 0), fight_.modifier == Modifier::deadly ? 22 : 9, dt);
  }
  const render::Burst steam{.picture = "sprites#puff",
                            .count = 1,
                            .colour = faded(palette::thread, 0.7F),
                            .size = 50,
                            .growth = 2,
                            .seconds = 0.7F,
                            .speed = 90,
                            .scatter = 50,
                            .pull = {0, -520, 0}};
  if (monster_.hp > 0) particles_.trickle(steam, Vec3(spot(false, Part::head), 0), 3.F * fight_.fury, dt);
  particles_.animate(dt);
}

void Arena::draw_monster() const {
  Canvas& canvas = desk_.canvas;
  const auto saved = canvas.save();
  const Colour trim = palette::of(fight_.modifier);
  const float fall = ease(monster_.fallen);
  canvas.translate(feet(false));
  canvas.scale(monster_size());
  canvas.fade(1 - progress(fall, 0.5F, 1));
  canvas.picture(desk_.stage.graphics.art.picture("sprites#shadow"), Rect::around({10, -4}, {440, 76}), rgb(0, 0.8F));
  if (fight_.modifier > Modifier::medium) {
    const auto flat = canvas.save();
    canvas.scale({1, 0.15F});
    canvas.blend(render::Blend::add);
    desk_.icon("compass", {}, 480, faded(trim, 0.75F));
  }
  canvas.rotate(0.3F * fall);
  canvas.scale({1 + 0.1F * fall, 1 - 0.55F * fall});
  // It draws the monster twice, which a machine that is short of time is spared.
  const bool has_back_light =
      fight_.modifier > Modifier::medium && fall == 0 && desk_.stage.graphics.detail.scale > least_scale_for_light;
  const Colour tint = glm::mix(fight_.modifier == Modifier::weak ? rgb(0xc4d0c0) : palette::white, palette::danger,
                               0.7F * static_cast<float>(fight_.fury) / most_fury);
  figure_.draw(desk_, monster_.pose,
               {.tint = shaded(tint, progress(age_, 0.05F, 0.4F) * (1 - 0.7F * fall)),
                .trim = faded(trim, has_back_light ? 1 : 0),
                .flash = faded(palette::white, desk_.stage.comfort.flashes ? 0.75F * monster_.flash : 0),
                .glows = aim.on_monster});
}

void Arena::draw_hero_figure() const {
  Canvas& canvas = desk_.canvas;
  const auto saved = canvas.save();
  const float fall = hero_.fallen * hero_.fallen;
  canvas.translate(feet(true));
  canvas.scale(hero_size);
  canvas.picture(desk_.stage.graphics.art.picture("sprites#shadow"), Rect::around({10, -2}, {300, 66}), rgb(0, 0.8F));
  canvas.translate(Vec2(170, -44) * fall);
  canvas.rotate(-1.42F * fall);
  draw_hero(
      desk_, desk_.state.hero, hero_.pose,
      {.flash = faded(palette::danger, desk_.stage.comfort.flashes ? 0.42F * hero_.flash : 0), .glows = aim.on_hero});
}

bool Arena::get_ready(Rect floor) {
  switch (jobs_done_++) {
    case 0: figure_.load(desk_); return true;
    case 1: hall_.draw(floor.at(0.5F, 1)); return true;
    default: return false;
  }
}

void Arena::draw(Rect floor) {
  Canvas& canvas = desk_.canvas;
  scale_ = std::min(floor.w / stage_size.x, floor.h / stage_size.y);
  origin_ = floor.at(0.5F, 1);
  hall_.draw(origin_);
  // Where the screen has no room behind the hero, the picture follows a step back.
  const float room_behind = std::max(0.F, origin_.x - canvas.bounds().x - stage_size.x / 2 * scale_);
  origin_.x += std::max(0.F, std::min(-hero_.advance, longest_step_back) * scale_ - room_behind);
  const auto saved = canvas.save();
  canvas.translate(origin_ + impact_.offset() * 14.F);
  canvas.scale(scale_);
  if (monster_.wanted_advance <= 0) draw_monster();
  draw_hero_figure();
  if (monster_.wanted_advance > 0) draw_monster();
  particles_.draw(canvas);
}

void Arena::draw_effects() {
  impact_.draw(desk_.canvas);
  desk_.draw(floaters_, origin_, scale_);
}

}  // namespace clew::delve
