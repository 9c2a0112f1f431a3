#include "games/guard/view/reactions.hpp"

namespace clew::guard {
namespace {

constexpr float over_heads = 1.7F;

template <class E>
Vec2 where(const E& event) {
  return {event.x, event.y};
}

}  // namespace

void Reactions::sound(std::string_view name, Vec2 at) { stage.mixer.play(name, {.at = audio::Spot{at.x, at.y}}); }

void Reactions::say(std::string_view phrase, Vec2 at, Colour colour, float size) {
  effects.floaters.add(stage.text(std::string("guard.hud.").append(phrase)), on_map(at, over_heads), colour, size);
}

void Reactions::collect(std::string_view sound, Vec2 at, Colour colour) {
  stage.mixer.play(sound);
  effects.stars(on_map(at, 0.7F), colour);
}

const Admirer& Reactions::admirer(int32_t id) const {
  return *std::ranges::find(sight.day().admirers, id, &Admirer::id);
}

void Reactions::operator()(const AdmirerEntered& event) {
  if (event.kind == Kind::hider)
    sound("rustle", place_of(sight.maze().gates[event.gate]));
  else
    stage.mixer.play("arrive", {.gain = 0.6F});
}

void Reactions::operator()(const Knelt& /*event*/) {
  stage.mixer.play("kneel");
  effects.impact.flash(faded(palette::danger, 0.45F));
}

void Reactions::operator()(const Roared& /*event*/) {
  stage.mixer.play("roar");
  effects.impact.shake(0.7F, 0.45F);
  say("roar", sight.minotaur() - Vec2(0, 0.6F), palette::gold, 34);
  constexpr int puffs = 14;
  for (int puff = 0; puff < puffs; ++puff) {
    const Vec2 way = along(tau * static_cast<float>(puff) / puffs);
    effects.particles.emit(bursts::dust, on_map(sight.minotaur() + way * 0.5F, 0.3F), on_map(way * 6.F));
  }
  prompts.retire("guard.prompts.move");
}

void Reactions::operator()(const OutOfBreath& /*event*/) {
  stage.mixer.play("wheeze");
  say("no_breath", sight.minotaur(), palette::limestone, 26);
  prompts.offer("guard.prompts.breath", 2);
}

void Reactions::operator()(const Scared& event) {
  const Admirer& scared = admirer(event.id);
  const Vec2 at = to_vec(scared.position());
  sound("yelp", at);
  crowd.flash(event.id);
  effects.impact.freeze(0.05F);
  effects.drop(keepsake_of(scared), on_map(at, 0.7F));
  effects.floaters.add("+" + stage.text.number(event.points), on_map(at, over_heads), palette::limestone, 32);
  prompts.retire("guard.prompts.roar");
}

void Reactions::operator()(const Shaken& event) {
  const Vec2 at = to_vec(admirer(event.id).position());
  sound("clang", at);
  crowd.flash(event.id);
  effects.stars(on_map(at, 1.2F), palette::gold);
  effects.drop("helmet", on_map(at, 1.2F));
  say("again", at, palette::limestone, 28);
  prompts.offer("guard.prompts.strong", 2);
}

void Reactions::operator()(const Dashed& /*event*/) {
  stage.mixer.play("dash");
  effects.particles.emit(bursts::poof, on_map(sight.minotaur(), 0.2F));
}

void Reactions::operator()(const WallBroken& event) {
  stage.mixer.play("crash");
  grounds.break_wall({event.x, event.y});
  effects.burst_wall(where(event), to_vec(sight.day().minotaur.facing));
  effects.impact.shake(1.6F, 0.22F);
  effects.impact.freeze();
  prompts.retire("guard.prompts.crack");
}

void Reactions::operator()(const GrapeCollected& event) {
  collect("grapes", where(event), palette::grape);
  const auto food = [](const Day& day) { return day.needs[index_of(Need::her_food)]; };
  const Ticks gained = food(sight.day()) - food(sight.before) + ticks_per_second / 2;
  effects.floaters.add(stage.text("guard.hud.fed", {{"count", gained / ticks_per_second}}),
                       on_map(where(event), over_heads), palette::grape);
}

void Reactions::operator()(const FigCollected& event) { collect("munch", where(event), palette::leaf); }
void Reactions::operator()(const WaterDrawn& event) { collect("water", where(event), palette::water); }

void Reactions::operator()(const TrapSet& event) {
  sound(event.by == Side::player ? "dig" : "rustle", where(event));
  if (event.by != Side::player) return;
  effects.particles.emit(bursts::earth, on_map(where(event), 0.2F), {0, 4, 0});
  prompts.retire("guard.prompts.pit");
}

void Reactions::operator()(const Trapped& event) {
  sound(event.by == Side::player ? "fall" : "snared", where(event));
  effects.particles.emit(bursts::poof, on_map(where(event), 0.3F));
  if (event.who != Side::player) return;
  effects.impact.shake(1);
  effects.impact.freeze();
  effects.stars(on_map(where(event), 1.3F), palette::gold);
}

void Reactions::operator()(const PassageFound& event) {
  collect("secret", where(event) - Vec2(0, 0.5F), palette::leaf);
  say("found", where(event), palette::leaf, 28);
  prompts.offer("guard.prompts.door", 2);
}

void Reactions::operator()(const PassageUsed& event) {
  effects.particles.emit(bursts::poof, on_map(where(event), 0.5F));
  if (event.who != Side::player) return sound("tunnel", where(event));
  stage.mixer.play("tunnel");
  prompts.retire("guard.prompts.door");
}

void Reactions::operator()(const LevelWon& /*event*/) {
  stage.mixer.play("ui_fanfare");
  say("dusk", sight.minotaur(), palette::gold, 60);
  for (const Colour colour : {palette::gold, palette::grape, palette::limestone})
    effects.stars(on_map(sight.minotaur(), 1.4F), colour);
}

}  // namespace clew::guard
