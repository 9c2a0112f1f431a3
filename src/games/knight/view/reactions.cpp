#include "games/knight/view/reactions.hpp"

#include "games/knight/rules/knight.hpp"
#include "games/knight/rules/scoring.hpp"
#include "games/knight/view/cues.hpp"

namespace clew::knight {
namespace {

std::string award(int32_t points) { return "+" + std::to_string(points); }

}  // namespace

void Reactions::sound_from(std::string_view sound, int32_t enemy) const {
  const auto found = std::ranges::find(sight.floor().enemies, enemy, &Enemy::id);
  if (found == sight.floor().enemies.end()) return;
  const Vec2 at = place_of(sight, *found);
  stage.mixer.play(sound, {.at = audio::Spot{at.x, at.y}});
}

Vec2 Reactions::aside(int side) const { return along(radians_of(turned(sight.state.knight.body.facing, side))); }

void Reactions::operator()(const KeyCollected& /*event*/) const {
  hero.cheer();
  effects.play(cues->key, sight.knight(), award(key_points));
}

void Reactions::operator()(const DoorUnlocked& /*event*/) const {
  effects.play(cues->door, place_of(sight.floor().door), award(door_points));
}

void Reactions::operator()(const DoorLocked& /*event*/) const {
  stage.mixer.play("door_locked");
  treasures.rattle_door();
}

void Reactions::operator()(const EnemyHit& event) const {
  const Vec2 at = to_vec({event.x, event.y});
  foes.hit(event.id);
  effects.play(cues->hit, at);
  // In Descent the floor wounds too, and only a kill scores.
  if (sight.state.descent) return;
  hero.swing();
  stage.mixer.play("swing");
  // The two blows' points go to either side, so that they never overlap.
  const bool survives = std::ranges::count(sight.floor().enemies, event.id, &Enemy::id) > 0;
  effects.say(cues->hit_points, at + aside(survives ? 1 : -1) * 0.75F, award(attack_points));
}

void Reactions::operator()(const EnemyDefeated& event) const {
  const Vec2 at = to_vec({event.x, event.y});
  foes.defeat(event.kind, at, sight.state.knight.body.facing);
  effects.play(cues->defeat, at);
  if (sight.state.descent) return;
  // Beside it, so that its tumble is seen.
  effects.say(cues->defeat_points, at + aside(1) * 0.85F, award(defeat_points));
}

void Reactions::operator()(const AntNoticed& event) const {
  sound_from("ant_notice", event.id);
  foes.alert(event.id);
}

void Reactions::operator()(const WindUp& event) const {
  sound_from(event.kind == EnemyKind::wizard ? "wizard_windup" : "ant_windup", event.id);
}

void Reactions::operator()(const Bite& event) const {
  sound_from("ant_bite", event.id);
  foes.strike(event.id);
}

void Reactions::operator()(const Hurt& /*event*/) const {
  hero.flinch();
  effects.play(cues->hurt, sight.knight());
}

void Reactions::operator()(const Blocked& /*event*/) const {
  hero.block();
  effects.play(cues->blocked, sight.knight());
}

void Reactions::operator()(const BallThrown& event) const {
  sound_from("ball_thrown", event.id);
  foes.strike(event.id);
}

void Reactions::operator()(const BallBurst& event) const { effects.play(cues->ball_burst, to_vec({event.x, event.y})); }

void Reactions::operator()(const PotionCollected& /*event*/) const { effects.play(cues->potion, sight.knight()); }

void Reactions::operator()(const LevelWon& /*event*/) const {
  if (!Rules::outcome(sight.state)) stage.mixer.play("stairs");
  effects.play(cues->stairs, sight.knight());
}

void Reactions::to_changes() const {
  const Knight& knight = sight.state.knight;
  const bool begun = knight.busy.elapsed == 1;
  if (begun && knight.action == KnightAction::stepping) {
    stage.mixer.play("step", {.pitch = knight.shield ? 0.8F : 1});
    effects.play(cues->step, sight.knight());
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
  const bool turns_urgent = is_urgent(sight.state) && !is_urgent(sight.before);
  if (falls_behind || turns_urgent || (on_the_second && left <= countdown)) stage.mixer.play("clock_tick");
  if (on_the_second && knight.hp == 1) stage.mixer.play("heartbeat");
}

}  // namespace clew::knight
