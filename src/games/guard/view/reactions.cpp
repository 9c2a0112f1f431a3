#include "games/guard/view/reactions.hpp"

namespace clew::guard {
namespace {

constexpr float hand_height = 0.7F;
constexpr float head_height = 1.2F;

template <class E>
Vec2 where(const E& event) {
  return {event.x, event.y};
}

}  // namespace

std::string Reactions::say(std::string_view phrase) const {
  return stage.text(std::string("guard.hud.").append(phrase));
}

const Admirer& Reactions::admirer(int32_t id) const {
  return *std::ranges::find(sight.day().admirers, id, &Admirer::id);
}

void Reactions::operator()(const AdmirerEntered& event) {
  if (sight.state.siege) return;
  if (event.kind == Kind::hider)
    effects.play(cues->rustle, place_of(sight.maze().gates[event.gate]));
  else
    stage.mixer.play("arrive", {.gain = 0.35F});
}

void Reactions::operator()(const Knelt& /*event*/) { effects.play(cues->knelt, {}); }

void Reactions::operator()(const Roared& /*event*/) {
  effects.play(cues->roared, sight.minotaur(), say("roar"));
  constexpr int puffs = 14;
  for (int puff = 0; puff < puffs; ++puff) {
    const Vec2 way = along(tau * static_cast<float>(puff) / puffs);
    effects.particles.emit(cues->roar_dust, on_map(sight.minotaur() + way * 0.5F), on_map(way * 6.F));
  }
  prompts.retire("guard.prompts.move");
}

void Reactions::operator()(const OutOfBreath& /*event*/) {
  effects.play(cues->out_of_breath, sight.minotaur(), say("no_breath"));
  prompts.offer("guard.prompts.breath", 2);
}

void Reactions::operator()(const Scared& event) {
  const Admirer& scared = admirer(event.id);
  const Vec2 at = to_vec(scared.position());
  crowd.flash(event.id);
  // In a rout only a few are heard.
  if (is_follower(scared) && event.id % 5 != 0) return;
  effects.play(is_follower(scared) ? cues->routed : cues->scared, at);
  debris.drop(keepsake_of(scared), on_map(at, hand_height));
  prompts.retire("guard.prompts.roar");
}

void Reactions::operator()(const Shaken& event) {
  const Vec2 at = to_vec(admirer(event.id).position());
  effects.play(cues->shaken, at, say("again"));
  crowd.flash(event.id);
  if (admirer(event.id).kind == Kind::strong) debris.drop("helmet", on_map(at, head_height));
  prompts.offer("guard.prompts.strong", 2);
}

void Reactions::operator()(const Dashed& /*event*/) { effects.play(cues->dashed, sight.minotaur()); }

void Reactions::operator()(const WallBroken& event) {
  const Vec2 push = to_vec(sight.day().minotaur.facing);
  effects.play(cues->wall_broken, where(event));
  effects.particles.emit(cues->wall_dust, on_map(where(event)), on_map(push));
  grounds.break_wall({event.x, event.y});
  debris.burst_wall(where(event), push);
  prompts.retire("guard.prompts.crack");
}

void Reactions::operator()(const GrapeCollected& event) {
  const auto food = [](const Day& day) { return day.needs[index_of(Need::her_food)]; };
  const Ticks gained = food(sight.day()) - food(sight.before) + ticks_per_second / 2;
  effects.play(cues->grapes, where(event), stage.text("guard.hud.fed", {{"count", gained / ticks_per_second}}));
}

void Reactions::operator()(const FigCollected& event) { effects.play(cues->figs, where(event)); }
void Reactions::operator()(const WaterDrawn& event) { effects.play(cues->water, where(event)); }

void Reactions::operator()(const TrapSet& event) {
  effects.play(event.by == Side::player ? cues->dug : cues->rustle, where(event));
  if (event.by == Side::player) prompts.retire("guard.prompts.pit");
}

void Reactions::operator()(const Trapped& event) {
  effects.play(event.by == Side::player ? cues->fallen : cues->snared, where(event));
  if (event.who == Side::player) effects.play(cues->stunned, where(event));
}

void Reactions::operator()(const PassageFound& event) {
  effects.play(cues->passage_found, where(event), say("found"));
  prompts.offer("guard.prompts.door", 2);
}

void Reactions::operator()(const PassageUsed& event) {
  effects.play(event.who == Side::player ? cues->his_tunnel : cues->their_tunnel, where(event));
  if (event.who == Side::player) prompts.retire("guard.prompts.door");
}

void Reactions::operator()(const LevelWon& /*event*/) { effects.play(cues->dusk, sight.minotaur(), say("dusk")); }

}  // namespace clew::guard
