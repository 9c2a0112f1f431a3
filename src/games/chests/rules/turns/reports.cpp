// What programs read of Turn About.
#include "core/codec.hpp"
#include "games/chests/rules/turns/turns.hpp"

namespace clew::chests {

sim::Tally tally_of_turns(const Turns& turns) {
  sim::Tally tally = sim::contest_tally(turns.both(&Contender::rounds), winner_of_match(turns));
  tally.details.set("deeds", Value::list({encode(turns.seats[0].deeds), encode(turns.seats[1].deeds)}));
  return tally;
}

void add_turns_state(const Config& config, const State& state, Value& report) {
  const Turns& turns = *state.turns;
  report.set("round", round_of(config, state))
      .set("turn", turns.seat)
      .set("turn_number", turns.turn)
      .set("phase", name_of(turns.phase))
      .set("ticks_left", turns.left)
      .set("has_opened", turns.has_opened)
      .set("getaway", is_getaway(config, state))
      .set("exit_is_open", turns.exit_is_open)
      .set("seats", encode(turns.seats));
}

}  // namespace clew::chests
