// How the events of Sisters answer, in picture, sound and tips.
#include "games/guard/view/reactions.hpp"
#include "games/guard/view/sisters/looks.hpp"

namespace clew::guard {

void Reactions::operator()(const Called& /*event*/) {
  play_hers(sisters_looks->called, sight.phaedra(), say("call"));
  prompts.retire("guard.prompts.call");
}

void Reactions::operator()(const Skipped& /*event*/) {
  play_hers(sisters_looks->skipped, sight.phaedra());
  prompts.retire("guard.prompts.skip");
}

void Reactions::operator()(const Slipped& event) {
  play_hers(sisters_looks->slipped, {event.x, event.y});
  prompts.retire("guard.prompts.slip");
}

void Reactions::operator()(const Snared& event) {
  effects.play(cues->snared, {event.x, event.y});
  play_hers(cues->stunned, {event.x, event.y});
  if (sight.is_phaedras()) prompts.offer("guard.prompts.skip", 2);
}

void Reactions::operator()(const Fooled& event) {
  const Admirer* fooled = admirer(event.id);
  if (fooled != nullptr && speaks_up(*fooled)) effects.play(sisters_looks->fooled, to_vec(fooled->position()));
}

void Reactions::operator()(const Undeceived& event) {
  const Admirer* found = admirer(event.id);
  if (found == nullptr || !speaks_up(*found)) return;
  effects.play(event.for_good ? sisters_looks->saw_through : sisters_looks->lost_her, to_vec(found->position()),
               say("puzzled"));
  if (event.for_good && sight.is_phaedras() && prompts.idle()) prompts.offer("guard.prompts.wise", 2, long_tip_seconds);
}

void Reactions::operator()(const GrapesServed& event) {
  play_hers(sisters_looks->served, from_above(sight.ariadne()), words_for_food(event.ticks));
  prompts.retire("guard.prompts.serve");
}

}  // namespace clew::guard
