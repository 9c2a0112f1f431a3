#include "games/deep/view/homecoming/reactions.hpp"

#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/homecoming/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/view/homecoming/panels.hpp"
#include "games/deep/view/palette.hpp"

namespace clew::deep {
namespace {

struct HomecomingCues {
  stage::Cue hatched, scattered, dart, snap;
  render::Each<Foil, stage::Cue> foiled;
  CLEW_FIELDS(hatched, scattered, dart, snap, foiled)
};

const render::Looks<HomecomingCues> homecoming_cues{"games/deep/looks/homecoming_cues.toml"};

constexpr int32_t worth_going_home = 4;
constexpr int twice = 2;
constexpr int often = 3;
constexpr float until_done = 30;

std::string lesson(std::string_view name) { return std::string("deep.lesson.").append(name); }

Vec2 place_of_creature(const State& state, int32_t id) { return to_vec(state.creatures.at(id).at); }

}  // namespace

void Reactions::show(const EggsHatched& event) const {
  brood.hatch();
  effects.play(homecoming_cues->hatched, place_of(config.reef.home), "+" + std::to_string(event.points));
  prompts.retire(lesson("home"));
  prompts.offer(lesson("square"), twice);
}

void Reactions::show(const EggsScattered& event) const {
  brood.drop(event.eggs);
  effects.play(homecoming_cues->scattered, to_vec(now.fish.at));
  prompts.offer(lesson("scattered"), twice);
}

void Reactions::show(const QuotaMet& /*event*/) const {
  hud.announce(stage.text("deep.news.quota"), palette->anemone, "games/deep/icons#button_use");
  stage.mixer.play("medal");
}

void Reactions::show(const TideTurned& event) const {
  brood.drop(event.eggs_lost);
  if (event.eggs_lost > 0) effects.play(homecoming_cues->scattered, to_vec(now.fish.at));
  stage.mixer.play("tide");
}

void Reactions::show(const ReefEntered& event) const {
  hud.announce(stage.text(std::string("deep.reefs.").append(name_of(event.reef))), palette->foam,
               "games/deep/icons#tide");
  stage.mixer.play("tide");
}

void Reactions::show(const Darted& /*event*/) const {
  effects.play(homecoming_cues->dart, to_vec(now.fish.at));
  prompts.retire(lesson("dart"));
}

void Reactions::show(const Snapped& event) const {
  effects.play(homecoming_cues->snap, place_of_creature(now, event.id));
}

void Reactions::show(const Noticed& event) const {
  const Vec2 at = place_of_creature(now, event.id);
  stage.mixer.play("noticed", {.at = audio::Spot{at.x, at.y}});
  prompts.offer(lesson(event.kind == Kind::shark ? "shark" : "douse"), often);
}

void Reactions::show(const Eluded& /*event*/) const {
  if (alarm_of(now) != Awareness::unaware) return;
  stage.mixer.play("eluded");
  if (now.homecoming->stay.doused) prompts.offer(lesson("eluded"));
}

void Reactions::show(const Foiled& event) const {
  if (!is_visible(config, now, now.creatures.at(event.id))) return;
  effects.play(homecoming_cues->foiled[event.by], place_of_creature(now, event.id));
  prompts.offer(lesson("foiled.").append(name_of(event.by)));
}

void Reactions::advise() const {
  const Stay& stay = now.homecoming->stay;
  if (stay.doused != before.homecoming->stay.doused) stage.mixer.play(stay.doused ? "douse" : "kindle");
  if (stay.glitter > 0 && before.homecoming->stay.glitter == 0) stage.mixer.play("glitter");
  if (stay.tide == last_call) {
    stage.mixer.play("stirring");
    prompts.warn(lesson("tide"), reef_count);
  }
  if (!is_home(config, now)) {
    prompts.retire("deep.tip.swim");
    prompts.withdraw(lesson("leave"));
  }
  if (!prompts.idle()) return;
  const auto offer_if = [&](bool holds, std::string_view name, int times = 1) {
    if (holds && prompts.idle()) prompts.offer(lesson(name), times);
  };
  const Trap trap = config.reef.trap_at(maze::tile_at(now.fish.at));
  if (can_leave(config, now)) prompts.warn(lesson(config.trial ? "finish" : "leave"), reef_count);
  if (is_home(config, now) && now.homecoming->hatched == 0) prompts.offer("deep.tip.swim", 1, until_done);
  offer_if(trap.kelp, "kelp");
  offer_if(trap.bloom, "bloom");
  offer_if(trap.net, "net", twice);
  offer_if(alarm_of(now) == Awareness::hunting, "dart", twice);
  offer_if(now.collected >= worth_going_home, "home", twice);
  for (const Creature& it : now.creatures) offer_if(is_rooted(it.kind) && is_lit(config, now, it.at), name_of(it.kind));
}

stage::Ending homecoming_ending(const content::Phrases& text, const State& state) {
  const Homecoming& run = *state.homecoming;
  const bool dead = state.fish.hp == 0;
  const std::string how(run.fate ? name_of(*run.fate) : (dead ? "dead" : "gave_up"));
  const std::string reason = dead && state.last_hit_by ? "by." + std::string(name_of(*state.last_hit_by)) : how;
  const auto line = [&](const char* label, int32_t value) {
    return stage::Ending::Line{.label = text(std::string("deep.end.") + label), .value = static_cast<double>(value)};
  };
  stage::Ending ending{
      .headline = text("deep.end.homecoming." + how),
      .reason = text("deep.end." + reason),
      .lines = {line("hatched", run.hatched), line("longest", run.longest_string), line("reef", level_of(run.reef))}};
  ending.lines.back().suffix = "/" + std::to_string(reef_count);
  if (state.collected > 0) ending.lines.push_back(line("lost", state.collected));
  return ending;
}

}  // namespace clew::deep
