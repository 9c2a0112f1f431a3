#include "games/knight/view/reactions.hpp"

#include "games/knight/rules/knight.hpp"
#include "games/knight/rules/scoring.hpp"

namespace clew::knight {
namespace {

constexpr float chest_height = 0.45F;
constexpr float overhead = 1.05F;
constexpr Ticks countdown = seconds(10);

}  // namespace

void Reactions::sound_from(std::string_view sound, int32_t enemy) const {
  const auto found = std::ranges::find(sight.floor().enemies, enemy, &Enemy::id);
  if (found == sight.floor().enemies.end()) return;
  const Vec2 at = place_of(sight, *found);
  stage.mixer.play(sound, {.at = audio::Spot{at.x, at.y}});
}

void Reactions::award(int32_t points, Vec3 at, float size) const {
  effects.floaters.add("+" + std::to_string(points), at, points > attack_points ? palette::gold : palette::cream, size);
}

void Reactions::operator()(const KeyCollected& /*event*/) const {
  stage.mixer.play("key");
  hero.cheer();
  effects.particles.emit(tinted(bursts::stars, palette::gold), on_map(sight.knight(), 0.8F), {0, 2, 0});
  effects.particles.emit(tinted(bursts::ripple, palette::gold), on_map(sight.knight(), 0.05F));
  award(key_points, on_map(sight.knight(), 1.6F), 46);
}

void Reactions::operator()(const DoorUnlocked& /*event*/) const {
  const Vec2 door = place_of(sight.floor().door);
  stage.mixer.play("door_open");
  effects.impact.shake(0.4F);
  effects.particles.emit(tinted(bursts::sparks, palette::gold), on_map(door, 0.6F));
  award(door_points, on_map(door, overhead), 46);
}

void Reactions::operator()(const DoorLocked& /*event*/) const {
  stage.mixer.play("door_locked");
  treasures.rattle_door();
}

void Reactions::operator()(const EnemyHit& event) const {
  const Vec2 at = to_vec({event.x, event.y});
  stage.mixer.play("swing");
  stage.mixer.play("hit");
  hero.swing();
  foes.hit(event.id);
  effects.impact.freeze(0.06F);
  effects.impact.shake(0.55F);
  effects.particles.emit(tinted(bursts::sparks, palette::gold), on_map(at, chest_height));
  // The two blows' points go to either side, so that they never overlap.
  const bool survives = std::ranges::count(sight.floor().enemies, event.id, &Enemy::id) > 0;
  const Vec2 aside = along(radians_of(turned(sight.state.knight.body.facing, survives ? 1 : -1)));
  award(attack_points, on_map(at + aside * 0.75F, 0.4F), 26);
}

void Reactions::operator()(const EnemyDefeated& event) const {
  const Vec2 at = to_vec({event.x, event.y});
  stage.mixer.play("defeat");
  foes.defeat(event.kind, at, sight.state.knight.body.facing);
  effects.impact.freeze(0.09F);
  effects.impact.shake(0.9F);
  effects.particles.emit(tinted(bursts::ripple, palette::cream), on_map(at, 0.05F));
  // Beside it, so that its tumble is seen.
  award(defeat_points, on_map(at + along(radians_of(turned(sight.state.knight.body.facing, 1))) * 0.85F, overhead), 40);
}

void Reactions::operator()(const AntNoticed& event) const {
  sound_from("ant_notice", event.id);
  foes.alert(event.id);
}

void Reactions::operator()(const WindUp& event) const {
  sound_from(event.kind == EnemyKind::ant ? "ant_windup" : "wizard_windup", event.id);
}

void Reactions::operator()(const Bite& event) const {
  sound_from("ant_bite", event.id);
  foes.strike(event.id);
}

void Reactions::operator()(const Hurt& /*event*/) const {
  stage.mixer.play("hurt");
  hero.flinch();
  effects.impact.freeze(0.09F);
  effects.impact.shake(1.3F, 0.16F);
  effects.impact.flash(faded(palette::health, 0.42F));
  effects.particles.emit(tinted(bursts::stars, palette::health), on_map(sight.knight(), 0.6F), {0, 1, 0});
}

void Reactions::operator()(const Blocked& /*event*/) const {
  stage.mixer.play("blocked");
  hero.block();
  effects.impact.freeze(0.05F);
  effects.impact.shake(0.5F);
  effects.particles.emit(tinted(bursts::sparks, palette::ward), on_map(sight.knight(), 0.7F));
  effects.particles.emit(tinted(bursts::ripple, palette::ward), on_map(sight.knight(), 0.05F));
}

void Reactions::operator()(const BallThrown& event) const {
  sound_from("ball_thrown", event.id);
  foes.strike(event.id);
}

void Reactions::operator()(const BallBurst& event) const {
  const Vec2 at = to_vec({event.x, event.y});
  stage.mixer.play("ball_burst", {.at = audio::Spot{at.x, at.y}});
  effects.particles.emit(tinted(bursts::sparks, palette::danger), on_map(at, chest_height));
}

void Reactions::operator()(const PotionCollected& /*event*/) const {
  stage.mixer.play("potion");
  render::Burst hearts = bursts::stars;
  hearts.picture = "games/knight/icons#heart";
  hearts.count = 6;
  hearts.spin = 0;
  hearts.size = 0.26F;
  effects.particles.emit(hearts, on_map(sight.knight(), 0.8F), {0, 2, 0});
  effects.particles.emit(tinted(bursts::ripple, palette::health), on_map(sight.knight(), 0.05F));
}

void Reactions::operator()(const LevelWon& event) const {
  if (event.level < last_floor) stage.mixer.play("stairs");
  effects.particles.emit(tinted(bursts::stars, palette::ward), on_map(sight.knight(), chest_height), {0, 2, 0});
}

void Reactions::to_changes() const {
  const Knight& knight = sight.state.knight;
  const bool begun = knight.busy.elapsed == 1;
  if (begun && knight.action == KnightAction::stepping) {
    stage.mixer.play("step", {.pitch = knight.shield ? 0.8F : 1});
    effects.particles.emit(bursts::dust, on_map(sight.knight(), 0.08F));
  }
  if (begun && knight.action == KnightAction::turning) stage.mixer.play("turn");
  if (knight.action == KnightAction::bumping) {
    stage.mixer.play("bump");
    hero.bump();
  }
  if (knight.shield && !sight.before.knight.shield) stage.mixer.play("shield_up");
  if (compass(sight.state) && !compass(sight.before)) stage.mixer.play("compass");

  const Ticks left = sight.state.ticks_left;
  const bool on_the_second = left != sight.before.ticks_left && left % ticks_per_second == 0;
  const bool falls_behind = is_late(sight.state) && !is_late(sight.before);
  if (falls_behind || (on_the_second && (left <= countdown || left == last_minute))) stage.mixer.play("clock_tick");
  if (on_the_second && knight.hp == 1) stage.mixer.play("heartbeat");
}

}  // namespace clew::knight
