#include "games/knight/view/foes.hpp"

#include "games/knight/rules/descent/sword.hpp"
#include "games/knight/view/cues.hpp"
#include "games/knight/view/warnings.hpp"
#include "render/scene/sprites.hpp"
#include "stage/lighting/light_look.hpp"

namespace clew::knight {
namespace {

struct FoeLooks {
  render::Sprites shadow, orb, ball, alert, opening;
  render::Each<EnemyKind, render::Placing> placing;
  render::Each<EnemyKind, render::Sprites> wound;
  render::Wash struck, charging;
  stage::LightLook orb_light, ball_light;
  render::Burst ember;
  CLEW_FIELDS(shadow, orb, ball, alert, opening, placing, wound, struck, charging, orb_light, ball_light, ember)
};

const render::Looks<FoeLooks> foe_looks{"games/knight/looks/foes.toml"};

constexpr float tumble_seconds = 0.42F;
constexpr float ball_height = 0.45F;
/// Where the orb is on the wizard at rest.
const Vec4 orb_place{-0.3F, 1, 0.14F, 1};

Vec3 ball_place(const Sight& sight, const Ball& ball) {
  const float behind = (1 - sight.between) / static_cast<float>(sight.config.tuning.wizard.ball_ticks_per_tile);
  return on_map(to_vec(ball.position) - along(radians_of(ball.direction)) * behind, ball_height);
}

/// From 0 to 1 through a wind-up.
float charge_of(const Sight& sight, const Enemy& enemy) {
  return enemy.action == EnemyAction::winding_up && !sight.over ? sight.phase(enemy.busy) : 0;
}

}  // namespace

Vec2 place_of(const Sight& sight, const Enemy& enemy) {
  const auto then = std::ranges::find(sight.before.floor.enemies, enemy.id, &Enemy::id);
  return sight.blend(then != sight.before.floor.enemies.end() ? then->body : enemy.body, enemy.body);
}

Vec3 Foes::Fallen::at() const {
  const float through = age / tumble_seconds;
  if (sinks_at) return on_map(glm::mix(from, *sinks_at, saturate(3 * through)), arch(through) / 2 - through);
  return on_map(from + along(away) * 1.5F * through, 0.95F * arch(through * 0.6F));
}

render::Pose Foes::stance(const Sight& sight, const Enemy& enemy) const {
  const render::Model& shape = model(art_, name_of(enemy.kind));
  const float own_time = time_ + static_cast<float>(enemy.id) * 0.37F;
  render::Pose pose;
  pose.play(shape.clip("idle"), own_time);
  if (sight.over) return sight.state.knight.hp == 0 ? pose.play(shape.clip("gloat"), own_time) : pose;
  if (enemy.action == EnemyAction::stepping && enemy.kind != EnemyKind::wizard)
    pose.play(shape.clip("scuttle"), own_time * (enemy.chasing ? 1.5F : 1));
  if (enemy.action == EnemyAction::winding_up) pose.add(shape.clip("wind_up"), charge_of(sight, enemy));
  if (enemy.wounds > 0) pose.play(shape.clip("wounded"), own_time);
  if (enemy.action == EnemyAction::darting) pose.play(shape.clip("dart"), own_time);
  if (enemy.action == EnemyAction::stunned || enemy.action == EnemyAction::staggered)
    pose.play(shape.clip("stunned"), own_time);
  return pose;
}

void Foes::animate(const Sight& sight, float dt) {
  time_ += dt;
  for (const Enemy& enemy : sight.floor().enemies) {
    Actor& actor = actors_[enemy.id];
    for (float* clock : {&actor.since_hit, &actor.since_alert, &actor.since_strike}) *clock += dt;
    const Vec2 at = place_of(sight, enemy);
    if (!sight.shows(at)) continue;
    // An idle wizard watches him come.
    const bool watches = enemy.kind == EnemyKind::wizard && enemy.action == EnemyAction::resting;
    const float goal = watches ? heading_along(sight.knight() - at) : radians_of(enemy.body.facing);
    actor.heading = approach_heading(actor.heading.value_or(goal), goal, watches ? 4 : 18, dt);
    actor.pose.follow(stance(sight, enemy), 36, dt);
    actor.inertia.follow(at, actor.heading.value_or(goal), dt);
  }
  for (const Ball& ball : sight.floor().balls)
    effects_.particles.trickle(foe_looks->ember, ball_place(sight, ball), foe_looks->ember.per_second, dt);
  for (Fallen& it : fallen_) {
    it.age += dt;
    if (it.age < tumble_seconds || it.sinks_at) continue;
    for (const render::Burst& burst : cues->vanishing) effects_.particles.emit(burst, it.at());
  }
  std::erase_if(fallen_, [](const Fallen& it) { return it.age >= tumble_seconds; });
}

void Foes::add_enemy(render::Scene& scene, const Sight& sight, const Enemy& enemy,
                     std::vector<stage::Light>& lights) const {
  const Vec2 at = place_of(sight, enemy);
  const auto found = actors_.find(enemy.id);
  if (!sight.shows(at) || found == actors_.end()) return;
  const Actor& actor = found->second;
  const render::Model& shape = model(art_, name_of(enemy.kind));
  const float charge = charge_of(sight, enemy);

  render::Figure figure{&shape, foe_looks->placing[enemy.kind].at(on_map(at), actor.heading.value_or(0), {}),
                        actor.pose};
  figure.pose.play(shape.clip("strike"), actor.since_strike).play(shape.clip("hit"), actor.since_hit);
  figure.pose.play(shape.clip("startle"), actor.since_alert);
  actor.inertia.add_to(figure.pose, shape);
  const Colour struck = foe_looks->struck(actor.since_hit);
  figure.flash = struck.a > 0 ? struck : foe_looks->charging(charge);
  scene.figures.push_back(figure);
  foe_looks->shadow.add_to(scene, art_, on_map(at));

  if (enemy.kind == EnemyKind::wizard) {
    const Vec3 orb = figure.pose.transforms(shape, figure.place)[shape.joint("orb")] * orb_place;
    foe_looks->orb.add_to(scene, art_, orb, {{"charge", charge}});
    lights.push_back(foe_looks->orb_light.at(at, {{"charge", charge}}));
  }
  if (charge > 0) mark_attack(scene, art_, sight, enemy);
  const bool open = enemy.kind == EnemyKind::queen
                        ? !descent::is_guarded(enemy.kind, enemy.action, enemy.body.facing, enemy.body.facing)
                        : enemy.action == EnemyAction::staggered;
  if (open) foe_looks->opening.add_to(scene, art_, on_map(at), {{"time", time_}});
  if (enemy.wounds > 0)
    foe_looks->wound[enemy.kind].add_to(scene, art_, on_map(at));
  else if (actor.since_alert < 1)
    foe_looks->alert.add_to(scene, art_, on_map(at), {{"age", actor.since_alert}});
}

void Foes::add_to(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const {
  for (const Enemy& enemy : sight.floor().enemies) add_enemy(scene, sight, enemy, lights);
  for (const Fallen& it : fallen_) {
    const render::Model& shape = model(art_, name_of(it.kind));
    render::Figure figure{&shape, foe_looks->placing[it.kind].at(it.at(), it.away + pi, {})};
    figure.pose.add(shape.clip("tumble"), it.age / tumble_seconds);
    figure.flash = foe_looks->struck(it.age);
    scene.figures.push_back(figure);
  }
  if (sight.over) return;
  for (const Ball& ball : sight.floor().balls) {
    const Vec3 at = ball_place(sight, ball);
    if (!sight.shows(from_above(at))) continue;
    scene.figures.push_back({&model(art_, "ball"), placed(at, time_ * 9)});
    foe_looks->ball.add_to(scene, art_, at);
    lights.push_back(foe_looks->ball_light.at(from_above(at)));
  }
}

}  // namespace clew::knight
