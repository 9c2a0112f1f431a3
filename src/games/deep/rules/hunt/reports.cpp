// What programs read of The Hunt.
#include "core/codec.hpp"
#include "games/deep/rules/hunt/angler.hpp"
#include "games/deep/rules/hunt/hunt.hpp"
#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"

namespace clew::deep {

sim::Tally tally_hunt(const State& state) {
  const Hunt& hunt = *state.hunt;
  const sim::BySeat<int32_t> eggs{hunt.feats[0].eggs_home, hunt.feats[1].eggs_home};
  std::optional<sim::Seat> winner;
  if (hunt.phase == HuntPhase::over && eggs[0] != eggs[1]) winner = eggs[0] > eggs[1] ? 0 : 1;
  sim::Tally tally = sim::contest_tally(eggs, winner);
  tally.details.set("seats", encode(hunt.feats));
  return tally;
}

void add_hunt_state(const Config& config, const State& state, Value& report) {
  const Hunt& hunt = *state.hunt;
  Value seats = Value::list();
  for (const sim::Seat seat : sim::both_seats)
    seats.push(encode(hunt.feats[seat]).set("role", seat == hunt.fish ? "fish" : "angler"));
  Value wake = Value::list();
  for (const Trace& it : hunt.wake) {
    if (angler_feels(config.tuning, state, it)) wake.push(encode(it.at).set("age", it.age).set("splash", it.splash));
  }
  const Creature& angler = angler_of(state);
  report.set("half", hunt.half())
      .set("phase", name_of(hunt.phase))
      .set("clock_ticks", hunt.clock)
      .set("seats", seats)
      .set("flare_ticks", hunt.flare_rest)
      .set("angler", encode(angler.at)
                         .set("hidden", is_hidden(state, angler))
                         .set("can_lunge", can_lunge(config, angler))
                         .set("sees_fish", angler_sees(config, state, state.fish.at))
                         .set("wake", wake));
}

}  // namespace clew::deep
