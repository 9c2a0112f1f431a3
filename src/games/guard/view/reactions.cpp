#include "games/guard/view/reactions.hpp"

#include "games/guard/view/sisters/looks.hpp"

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

std::string Reactions::words_for_food(Ticks gained) const {
  return stage.text("guard.hud.fed", {{"count", (gained + ticks_per_second / 2) / ticks_per_second}});
}

const Admirer* Reactions::admirer(int32_t id) const {
  const auto found = std::ranges::find(sight.day().admirers, id, &Admirer::id);
  return found != sight.day().admirers.end() ? &*found : nullptr;
}

void Reactions::play_his(const stage::Cue& cue, Vec2 at, const std::string& words) {
  play_deed(effects, !sight.is_phaedras(), cue, at, words);
}

void Reactions::play_hers(const stage::Cue& cue, Vec2 at, const std::string& words) {
  play_deed(effects, sight.is_phaedras(), cue, at, words);
}

void Reactions::tell_him(const std::string& key, float seconds) {
  if (!sight.is_phaedras()) prompts.offer(key, 2, seconds);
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
  play_his(cues->roared, sight.minotaur(), say("roar"));
  constexpr int puffs = 14;
  for (int puff = 0; puff < puffs; ++puff) {
    const Vec2 way = along(tau * static_cast<float>(puff) / puffs);
    effects.particles.emit(cues->roar_dust, on_map(sight.minotaur() + way * 0.5F), on_map(way * 6.F));
  }
  prompts.retire("guard.prompts.move");
}

void Reactions::operator()(const OutOfBreath& /*event*/) {
  play_his(cues->out_of_breath, sight.minotaur(), say("no_breath"));
  tell_him("guard.prompts.breath");
}

void Reactions::operator()(const Scared& event) {
  const Admirer* scared = admirer(event.id);
  if (scared == nullptr) return;
  const Vec2 at = to_vec(scared->position());
  crowd.flash(event.id);
  if (!speaks_up(*scared)) return;
  play_his(is_follower(*scared) ? cues->routed : cues->scared, at);
  debris.drop(keepsake_of(*scared), on_map(at, hand_height));
  prompts.retire("guard.prompts.roar");
}

void Reactions::operator()(const Shaken& event) {
  const Admirer* shaken = admirer(event.id);
  if (shaken == nullptr) return;
  const Vec2 at = to_vec(shaken->position());
  effects.play(cues->shaken, at, say("again"));
  crowd.flash(event.id);
  if (shaken->kind == Kind::strong) debris.drop("helmet", on_map(at, head_height));
  tell_him("guard.prompts.strong");
}

void Reactions::operator()(const Dashed& /*event*/) { play_his(cues->dashed, sight.minotaur()); }

void Reactions::operator()(const WallBroken& event) {
  const Vec2 push = to_vec(sight.day().minotaur.facing);
  play_his(cues->wall_broken, where(event));
  effects.particles.emit(cues->wall_dust, on_map(where(event)), on_map(push));
  debris.burst_wall(where(event), push);
  prompts.retire("guard.prompts.crack");
}

void Reactions::operator()(const GrapeCollected& event) {
  if (sight.state.sisters) return play_hers(sisters_looks->picked, where(event));
  const auto food = [](const Day& day) { return day.needs[index_of(Need::her_food)]; };
  effects.play(cues->grapes, where(event), words_for_food(food(sight.day()) - food(sight.before)));
}

void Reactions::operator()(const FigCollected& event) { effects.play(cues->figs, where(event)); }
void Reactions::operator()(const WaterDrawn& event) { effects.play(cues->water, where(event)); }

void Reactions::operator()(const TrapSet& event) {
  effects.play(event.by == Side::player ? cues->dug : cues->rustle, where(event));
  if (event.by == Side::player) prompts.retire("guard.prompts.pit");
}

void Reactions::operator()(const Trapped& event) {
  effects.play(event.by == Side::player ? cues->fallen : cues->snared, where(event));
  if (event.who == Side::player) play_his(cues->stunned, where(event));
}

void Reactions::operator()(const PassageFound& event) {
  play_his(cues->passage_found, where(event), say("found"));
  tell_him("guard.prompts.door");
}

void Reactions::operator()(const PassageUsed& event) {
  play_his(event.who == Side::player ? cues->his_tunnel : cues->their_tunnel, where(event));
  if (event.who == Side::player) prompts.retire("guard.prompts.door");
}

void Reactions::operator()(const LevelWon& /*event*/) { effects.play(cues->dusk, sight.player(), say("dusk")); }

}  // namespace clew::guard
