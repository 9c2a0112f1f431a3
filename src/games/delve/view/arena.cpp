#include "games/delve/view/arena.hpp"

#include "games/delve/rules/habits.hpp"
#include "games/delve/view/decorations.hpp"
#include "games/delve/view/pose_motion.hpp"
#include "stage/view/inertia.hpp"

namespace clew::delve {
namespace {

/// The two figures need this much room, in their own units.
constexpr Vec2 stage_size{960, 600};
constexpr float hero_x = -300;
constexpr float monster_x = 205;
constexpr float least_scale_for_light = 0.7F;
constexpr float reach_of_a_part = 150;
/// A hero who goes further is running away.
constexpr float longest_step_back = 140;

struct Fall {
  static constexpr bool has_defaults = true;

  Curve across, lift, turn, squash, brightness{1, 1}, opacity{1, 1};
  CLEW_FIELDS(across, lift, turn, squash, brightness, opacity)
};

/// What the whole body does in a gesture.
struct Flourish {
  static constexpr bool has_defaults = true;

  Curve lift, squash, turn;
  std::optional<Drawing> trail;
  CLEW_FIELDS(lift, squash, turn, trail)
};

/// manners.toml explains the fields.
struct Manner {
  float weight = 1;
  Flourish idle, wind_up, blow;
  Curve flutter;
  CLEW_FIELDS(weight, idle, wind_up, blow, flutter)
};

struct Manners {
  render::Each<MonsterLook, Manner> of;
  CLEW_FIELDS(of)
};

const render::Looks<Manners> manners{"games/delve/looks/manners.toml"};

struct ArenaLooks {
  render::Each<Modifier, float> sizes;
  float boss_size = 1, haste = 1, knock_speed = 0, flourish_rate = 0;
  Colour weak_tint, broken_tint, monster_flash, hero_flash;
  Curve fury, lit, hop, lean;
  Drawing under_monster, crack;
  Fall monster_fall, hero_fall;
  HeroPose hero_fallen;
  stage::Springiness lunging, stepping_back;
  render::Each<Gesture, Flourish> flourishes;
  Flourish entrance;
  CLEW_FIELDS(sizes, boss_size, haste, knock_speed, flourish_rate, weak_tint, broken_tint, monster_flash, hero_flash,
              fury, lit, hop, lean, under_monster, crack, monster_fall, hero_fall, hero_fallen, lunging, stepping_back,
              flourishes, entrance)
};

const render::Looks<ArenaLooks> arena_looks{"games/delve/looks/arena.toml"};

const Manner& manner_of(const Config& config, const Fight& fight) {
  return manners->of[config.species[fight.species].look];
}

/// The hero has no `manner`.
const Flourish& flourish_of(const Arena::Actor& actor, const Manner* manner) {
  static const Flourish none;
  if (!actor.acting) return manner != nullptr && actor.hp > 0 ? manner->idle : none;
  if (manner == nullptr || *actor.acting > Gesture::wind_up) return arena_looks->flourishes[*actor.acting];
  return actor.acting == Gesture::wind_up ? manner->wind_up : manner->blow;
}

void move_actor(Arena::Actor& actor, const Manner* manner, float dt) {
  actor.shown_for = std::exchange(actor.shown, actor.acting) == actor.acting ? actor.shown_for + dt : 0;
  // A blow has only just landed on it.
  if (actor.flash == 1) actor.speed = -arena_looks->knock_speed / (manner != nullptr ? manner->weight : 1);
  stage::spring(actor.advance, actor.speed, actor.wanted_advance,
                actor.wanted_advance > 0 ? arena_looks->lunging : arena_looks->stepping_back, dt);
  const Flourish& flourish = flourish_of(actor, manner);
  const float lift = flourish.lift(actor.shown_for) + arena_looks->hop(std::abs(actor.speed));
  actor.lift = approach(actor.lift, lift, arena_looks->flourish_rate, dt);
  actor.squash = approach(actor.squash, flourish.squash(actor.shown_for), arena_looks->flourish_rate, dt);
  actor.turn = approach(actor.turn, flourish.turn(actor.shown_for), arena_looks->flourish_rate, dt);
  actor.trailing_hp = approach(actor.trailing_hp, static_cast<float>(actor.hp), 4, dt);
  actor.flash = std::max(0.F, actor.flash - dt * 7);
  if (actor.hp == 0) actor.fallen = std::min(1.F, actor.fallen + dt * 1.15F);
}

/// From its feet. `forward` is 1 for one who faces right, and -1 for one who faces left.
void carry(Canvas& canvas, const Arena::Actor& actor, const Fall& fall, float forward) {
  canvas.translate({forward * fall.across(actor.fallen), -actor.lift - fall.lift(actor.fallen)});
  const float squash = actor.squash + fall.squash(actor.fallen);
  canvas.scale({1 + squash, 1 - squash});
  canvas.rotate(forward * (actor.turn + fall.turn(actor.fallen) + arena_looks->lean(actor.speed)));
}

int32_t anger_of(const Fight& fight) { return fight.duel ? fight.duel->roused : fight.fury; }

}  // namespace

float Arena::monster_size() const {
  return figure_.size() *
         (fight_.encounter == Encounter::boss ? arena_looks->boss_size : arena_looks->sizes[fight_.modifier]);
}

Vec2 Arena::feet(bool hero) const { return {hero ? hero_x + hero_.advance : monster_x - monster_.advance, 0}; }

Vec2 Arena::spot(bool hero, Part part) const {
  return feet(hero) + (hero ? poses->hero_marks[part] : figure_.mark(part, monster_pose_) * monster_size());
}

std::optional<Part> Arena::part_at(bool hero, Vec2 place) const {
  const auto distance = [&](Part part) { return glm::distance(place, mark(hero, part)); };
  const Part nearest = *std::ranges::min_element(parts, {}, distance);
  return distance(nearest) < reach_of_a_part * scale_ * (hero ? 0.8F : 1) ? std::optional(nearest) : std::nullopt;
}

Pose Arena::monster_stand() const {
  const Stance* stance = stance_of(context_.config, fight_);
  Pose stand = stance != nullptr ? figure_.stance(stance->strikes, stance->guards) : Pose{};
  if (const std::optional<Part> guard = monster_parry_ || !fight_.duel ? monster_parry_ : fight_.duel->guard)
    stand.guard = figure_.stance(Part::torso, *guard).guard;
  if (is_broken(Part::arms)) stand.weapon = stand.guard = 0;
  for (const Part limb : parts) stand = is_broken(limb) ? stand + poses->broken[limb] : stand;
  return stand;
}

void Arena::animate(float dt) {
  effects_.floaters.animate(dt);
  dt = effects_.impact.animate(dt);
  age_ += dt;
  for (step_left_ -= dt; step_left_ <= 0 && !steps_.empty(); steps_.pop_front()) {
    step_left_ += steps_.front().seconds;
    steps_.front().act();
  }
  step_left_ = std::max(step_left_, 0.F);

  const auto haste = [](const Actor& actor) { return actor.acting ? arena_looks->haste : 1; };
  const HeroPose stand =
      hero_.acting ? poses->hero[*hero_.acting] : hero_guarding(is_busy() ? hero_parry_ : aim_.parry);
  spring_pose(hero_pose_, hero_pose_speed_, stand.between(arena_looks->hero_fallen, hero_.fallen), haste(hero_), dt);
  spring_pose(monster_pose_, monster_pose_speed_, monster_.acting ? poses->monster[*monster_.acting] : monster_stand(),
              haste(monster_), dt);
  move_actor(hero_, nullptr, dt);
  move_actor(monster_, &manner_of(context_.config, fight_), dt);
  if (monster_.hp > 0) {
    render::Burst embers = fight_cues->embers;
    embers.colour = colour_of(fight_.modifier);
    const render::Burst& steam = fight_cues->steam;
    effects_.particles.trickle(embers, Vec3(feet(false), 0), fight_cues->ember_rates[fight_.modifier], dt);
    effects_.particles.trickle(steam, Vec3(spot(false, Part::head), 0),
                               steam.per_second * static_cast<float>(anger_of(fight_)), dt);
  }
  effects_.particles.animate(dt);
}

void Arena::draw_trail(bool hero) const {
  const Actor& striker = actor(hero);
  if (!striker.shown) return;
  const std::optional<Drawing>& trail = arena_looks->flourishes[*striker.shown].trail;
  if (!trail) return;
  const auto saved = context_.canvas.save();
  context_.canvas.translate(feet(hero));
  context_.canvas.scale({hero ? 1 : -1, 1});
  context_.draw(*trail, Vec2(0), {{"age", striker.shown_for}});
}

void Arena::draw_monster() const {
  Canvas& canvas = context_.canvas;
  const auto saved = canvas.save();
  const Colour trim = colour_of(fight_.modifier);
  const float fall = monster_.fallen;
  canvas.translate(feet(false));
  canvas.scale(monster_size());
  const Fall& falling = arena_looks->monster_fall;
  canvas.fade(falling.opacity(fall));
  context_.draw(arena_looks->under_monster, Rect{}, {{"trim", trim}, {"ring", fight_.modifier > Modifier::medium}});
  const Flourish& entrance = arena_looks->entrance;
  canvas.translate({0, -entrance.lift(age_)});
  canvas.scale({1 + entrance.squash(age_), 1 - entrance.squash(age_)});
  carry(canvas, monster_, falling, -1);
  // It draws the monster twice, which a machine that is short of time is spared.
  const bool has_back_light =
      fight_.modifier > Modifier::medium && fall == 0 && context_.stage.graphics.detail.scale > least_scale_for_light;
  const Colour tint = glm::mix(fight_.modifier == Modifier::weak ? arena_looks->weak_tint : palette->white,
                               palette->danger, arena_looks->fury(static_cast<float>(anger_of(fight_)) / most_fury));
  Each<Part, Colour> stains{};
  for (const Part limb : parts) stains[index_of(limb)] = is_broken(limb) ? arena_looks->broken_tint : palette->white;
  const float flutter = manner_of(context_.config, fight_).flutter(age_) * (1 - fall);
  const Pose pose = monster_pose_ + (is_broken(Part::arms) ? Pose{} : Pose{.weapon = flutter, .guard = -flutter});
  figure_.draw(context_, pose,
               {.tint = shaded(tint, arena_looks->lit(age_) * falling.brightness(fall)),
                .trim = faded(trim, has_back_light ? 1 : 0),
                .flash = faded(arena_looks->monster_flash, context_.stage.comfort.flashes ? monster_.flash : 0),
                .glows = aim_.on_monster,
                .stains = stains});
  for (const Part limb : parts) {
    if (is_broken(limb)) context_.draw(arena_looks->crack, figure_.mark(limb, pose), {{"head", limb == Part::head}});
  }
}

void Arena::draw_hero_figure() const {
  Canvas& canvas = context_.canvas;
  const auto saved = canvas.save();

  canvas.translate(feet(true));
  context_.draw(decorations->hero_shadow, Rect{});
  carry(canvas, hero_, arena_looks->hero_fall, 1);
  draw_hero(context_, context_.state.hero, hero_pose_,
            {.tint = shaded(palette->white, arena_looks->hero_fall.brightness(hero_.fallen)),
             .flash = faded(arena_looks->hero_flash, context_.stage.comfort.flashes ? hero_.flash : 0),
             .glows = aim_.on_hero});
}

bool Arena::get_ready(Rect floor) {
  switch (jobs_done_++) {
    case 0: figure_.load(context_); return true;
    case 1: hall_.draw(floor.at(0.5F, 1)); return true;
    default: return false;
  }
}

void Arena::draw(Rect floor, const Aim& aim) {
  aim_ = aim;
  Canvas& canvas = context_.canvas;
  scale_ = std::min(floor.w / stage_size.x, floor.h / stage_size.y);
  origin_ = floor.at(0.5F, 1);
  hall_.draw(origin_);
  // Where the screen has no room behind the hero, the picture follows a step back.
  const float room_behind = std::max(0.F, origin_.x - canvas.bounds().x - stage_size.x / 2 * scale_);
  origin_.x += std::max(0.F, std::min(-hero_.advance, longest_step_back) * scale_ - room_behind);
  const auto saved = canvas.save();
  canvas.translate(origin_ + effects_.impact.offset() * 14.F);
  canvas.scale(scale_);
  if (monster_.wanted_advance <= 0) draw_monster();
  draw_hero_figure();
  if (monster_.wanted_advance > 0) draw_monster();
  for (const bool hero : {false, true}) draw_trail(hero);
  effects_.particles.draw(canvas);
}

void Arena::draw_effects() {
  effects_.impact.draw(context_.canvas);
  context_.draw(effects_.floaters, origin_, scale_);
}

}  // namespace clew::delve
