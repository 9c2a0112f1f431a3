#include "games/knight/view/foes.hpp"

namespace clew::knight {
namespace {

constexpr float tumble_seconds = 0.42F;
constexpr float alert_seconds = 0.8F;
constexpr float ball_height = 0.45F;
/// Deeper than the ball, or a lit floor would turn white under it.
const Colour ball_light = rgb(0xff0a8c);
/// Where the orb is on the wizard at rest.
const Vec4 orb_place{-0.3F, 1, 0.14F, 1};

Vec3 ball_place(const Sight& sight, const Ball& ball) {
  const float behind = (1 - sight.between) / static_cast<float>(sight.config.tuning.wizard.ball_ticks_per_tile);
  return on_map(to_vec(ball.position) - along(radians_of(ball.direction)) * behind, ball_height);
}

/// From 0 to 1 through a wind-up.
float charge_of(const Sight& sight, const Enemy& enemy) {
  return enemy.action == EnemyAction::winding_up ? sight.phase(enemy.busy) : 0;
}

}  // namespace

Vec2 place_of(const Sight& sight, const Enemy& enemy) {
  const auto then = std::ranges::find(sight.before.floor.enemies, enemy.id, &Enemy::id);
  return sight.blend(then != sight.before.floor.enemies.end() ? then->body : enemy.body, enemy.body);
}

Vec3 Foes::Fallen::at() const {
  const float through = age / tumble_seconds;
  return on_map(from + along(away) * 1.5F * through, 0.95F * arch(through * 0.6F));
}

render::Pose Foes::stance(const Sight& sight, const Enemy& enemy) const {
  const render::Model& shape = model(art_, name_of(enemy.kind));
  const float own_time = time_ + static_cast<float>(enemy.id) * 0.37F;
  render::Pose pose;
  pose.play(shape.clip("idle"), own_time);
  if (Rules::outcome(sight.state)) return pose;
  if (enemy.action == EnemyAction::stepping && enemy.kind == EnemyKind::ant)
    pose.play(shape.clip("scuttle"), own_time * (enemy.chasing ? 1.5F : 1));
  if (enemy.action == EnemyAction::winding_up) pose.add(shape.clip("wind_up"), charge_of(sight, enemy));
  if (enemy.wounds > 0) pose.play(shape.clip("wounded"), own_time);
  if (enemy.action == EnemyAction::stunned) pose.play(shape.clip("stunned"), own_time);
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
  }
  for (const Ball& ball : sight.floor().balls)
    effects_.particles.trickle(bursts::ember, ball_place(sight, ball), 50, dt);
  for (Fallen& it : fallen_) {
    it.age += dt;
    if (it.age < tumble_seconds) continue;
    effects_.particles.emit(bursts::poof, it.at() + Vec3(0, 0.2F, 0));
    effects_.particles.emit(tinted(bursts::stars, palette::gold), it.at(), {0, 1.5F, 0});
  }
  std::erase_if(fallen_, [](const Fallen& it) { return it.age >= tumble_seconds; });
}

/// Marks the floor where the blow will fall.
void Foes::add_warning(render::Scene& scene, const Sight& sight, const Enemy& enemy) const {
  const float charge = charge_of(sight, enemy);
  if (enemy.kind == EnemyKind::ant) {
    // A ring closes on the tile, since the knight would cover an arrow.
    const bool springs =
        enemy.wounds > 0 && step(enemy.body.tile, enemy.body.facing, 2) == sight.state.knight.body.tile;
    const Vec3 target = on_map(place_of(step(enemy.body.tile, enemy.body.facing, springs ? 2 : 1)), 0.04F);
    scene.sprites.push_back({icon(art_, "bite"), target, Vec2(glm::mix(1.5F, 1.05F, charge)),
                             faded(palette::danger, saturate(charge * 3)), charge, false, true});
    return;
  }
  const int32_t reach = sight.config.tuning.wizard.range;
  for (int32_t distance = 1; distance <= reach; ++distance) {
    const Tile tile = step(enemy.body.tile, enemy.body.facing, distance);
    if (!sight.floor().is_passable(tile)) break;
    const float lit = saturate(charge * 1.6F * static_cast<float>(reach) - static_cast<float>(distance - 1));
    scene.sprites.push_back({icon(art_, "chevron"), on_map(place_of(tile), 0.03F), Vec2(0.7F),
                             faded(palette::danger, 0.85F * lit), radians_of(enemy.body.facing), false, true});
  }
}

void Foes::add_enemy(render::Scene& scene, const Sight& sight, const Enemy& enemy,
                     std::vector<stage::Light>& lights) const {
  const Vec2 at = place_of(sight, enemy);
  const auto found = actors_.find(enemy.id);
  if (!sight.shows(at) || found == actors_.end()) return;
  const Actor& actor = found->second;
  const render::Model& shape = model(art_, name_of(enemy.kind));
  const float charge = charge_of(sight, enemy);

  render::Figure figure{&shape, placed(on_map(at), actor.heading.value_or(0)), actor.pose};
  figure.pose.play(shape.clip("strike"), actor.since_strike).play(shape.clip("hit"), actor.since_hit);
  const float struck = 1 - progress(actor.since_hit, 0.02F, 0.14F);
  figure.flash = struck > 0 ? faded(palette::cream, 0.45F * struck) : faded(palette::danger, 0.15F * charge);
  scene.figures.push_back(figure);
  scene.sprites.push_back(contact_shadow(art_, at, 0.95F));

  if (enemy.kind == EnemyKind::wizard) {
    const Vec3 orb = figure.pose.transforms(shape, figure.place)[shape.joint("orb")] * orb_place;
    scene.sprites.push_back(halo(art_, orb, 0.55F + 0.6F * charge, faded(palette::danger, 0.7F)));
    lights.push_back({at, faded(palette::danger, 0.12F + 0.18F * charge), 2});
  }
  if (charge > 0) add_warning(scene, sight, enemy);
  if (enemy.wounds > 0) {
    const float height = enemy.kind == EnemyKind::ant ? 0.95F : 1.45F;
    scene.sprites.push_back({icon(art_, "wound"), on_map(at, height), Vec2(0.3F)});
  } else if (actor.since_alert < alert_seconds) {
    const float size = 0.42F * overshoot(progress(actor.since_alert, 0, 0.18F));
    const float opacity = 1 - progress(actor.since_alert, alert_seconds - 0.2F, alert_seconds);
    scene.sprites.push_back({icon(art_, "alert"), on_map(at, 1.05F), Vec2(size), faded(Colour(1), opacity)});
  }
}

void Foes::add_to(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const {
  for (const Enemy& enemy : sight.floor().enemies) add_enemy(scene, sight, enemy, lights);
  for (const Fallen& it : fallen_) {
    const render::Model& shape = model(art_, name_of(it.kind));
    render::Figure figure{&shape, placed(it.at(), it.away + pi)};
    figure.pose.add(shape.clip("tumble"), it.age / tumble_seconds);
    figure.flash = faded(palette::cream, 0.45F * (1 - progress(it.age, 0.02F, 0.14F)));
    scene.figures.push_back(figure);
  }
  if (Rules::outcome(sight.state)) return;
  for (const Ball& ball : sight.floor().balls) {
    const Vec3 at = ball_place(sight, ball);
    if (!sight.shows(from_above(at))) continue;
    scene.figures.push_back({&model(art_, "ball"), placed(at, time_ * 9)});
    scene.sprites.push_back(halo(art_, at, 1.1F, faded(palette::danger, 0.25F)));
    lights.push_back({from_above(at), faded(ball_light, 0.55F), 2.6F});
  }
}

}  // namespace clew::knight
