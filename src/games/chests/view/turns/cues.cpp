#include "games/chests/view/turns/cues.hpp"

#include "core/overloaded.hpp"
#include "games/chests/view/turns/scoreboard.hpp"

namespace clew::chests {

void sound_turn_event(audio::Mixer& mixer, const Event& event) {
  std::visit(Overloaded{[&](const HandedOver& to) { mixer.play(to.seat == 0 ? "first_seat" : "second_seat"); },
                        [&](const TurnBegan& /*began*/) { mixer.play("turn_began"); },
                        [&](const TurnLost& /*lost*/) { mixer.play("turn_lost"); },
                        [&](const PointsScored& /*scored*/) { mixer.play("point"); },
                        [&](const RoundWon& won) {
                          if (won.by != RoundEnd::reopened) mixer.play("level_won");
                        },
                        [](const auto& /*other*/) {}},
             event);
}

void cue_turn(audio::Mixer& mixer, stage::Prompts& prompts, const Config& config, const State& before,
              const State& now) {
  if (!is_getaway(config, now)) {
    prompts.withdraw("chests.turns.prompts.astray");
  } else if (!is_getaway(config, before)) {
    mixer.play("locked");
    prompts.offer("chests.turns.prompts.astray", 4);
  }
  const Turns& turns = *now.turns;
  const bool is_new_second = turns.phase == before.turns->phase && seconds_left(turns) < seconds_left(*before.turns);
  if (is_new_second && !turns.verdict && seconds_left(turns) <= last_seconds) mixer.play("clock_tick");
}

}  // namespace clew::chests
