// How Siege's events answer, in picture, sound and tips.
#include "games/guard/view/reactions.hpp"
#include "games/guard/rules/siege/routs.hpp"

namespace clew::guard {

void Reactions::operator()(const ProcessionEntered& event) {
  const std::string leader(name_of(event.leader));
  if (siege::is_famous(event.leader)) {
    stage.mixer.play("fanfare");
    prompts.warn("guard.leaders." + leader, 1, long_tip_seconds);
    return;
  }
  if (event.leader != siege::Leader::shrub) stage.mixer.play("procession");
  // A run's first words are how to walk.
  const bool has_just_begun = sight.state.level == 1 && sight.day().clock < seconds(3);
  if (prompts.idle() && !has_just_begun) tell_him("guard.leaders." + leader, long_tip_seconds);
}

void Reactions::operator()(const RoutGrew& event) {
  if (event.multiplier == siege::multiplier_of(event.size - 1)) return;
  play_his(cues->rout, sight.minotaur());
  stage.mixer.play("rout", {.pitch = 1 + share(event.multiplier - 2, siege::most_multiple)});
  if (event.multiplier > 2) prompts.offer("guard.prompts.rout", 2, long_tip_seconds);
}

void Reactions::operator()(const GiftActed& event) {
  const std::string words = stage.text("guard.notebook." + std::string(name_of(event.gift)) + ".name");
  const bool conch = event.gift == siege::Gift::conch;
  effects.play(conch                              ? cues->conch
               : event.gift == siege::Gift::geese ? cues->geese
                                                  : cues->startled,
               {event.x, event.y}, words);
}

void Reactions::operator()(const FeatDone& event) {
  effects.play(cues->feat, sight.player(), stage.text("guard.notebook." + std::string(name_of(event.feat)) + ".name"));
}

void Reactions::operator()(const Worked& event) {
  stage.mixer.play(event.job == "open" ? "crash" : event.job == "build" ? "clang" : "dig");
  plan.point_at({event.x, event.y});
}

}  // namespace clew::guard
