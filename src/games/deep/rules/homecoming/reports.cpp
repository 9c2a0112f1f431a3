// What programs read of Homecoming.
#include "core/codec.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/homecoming/senses.hpp"

namespace clew::deep {

sim::Tally tally_homecoming(const State& state) {
  const Homecoming& run = *state.homecoming;
  sim::Met met = run.met;
  for (const Hatchling it : run.hatchlings) met.add(name_of(it));
  sim::Tally tally{run.score,
                   Value::map({{"eggs", run.hatched},
                               {"hp", state.fish.hp},
                               {"level", level_of(run.reef)},
                               {"longest_string", run.longest_string}}),
                   {state.fish.hp, -state.ticks}};
  met.report(tally.details, run.fate == Fate::goal);
  if (run.fate == Fate::tide) tally.details.set("cause", "tide");
  return tally;
}

void add_homecoming_state(const Config& config, const State& state, Value& report) {
  const Homecoming& run = *state.homecoming;
  report.set("level", level_of(run.reef))
      .set("reef", name_of(run.reef))
      .set("tide_ticks", run.stay.tide)
      .set("eggs_home", run.stay.eggs_home)
      .set("quota", quota_of(config.tuning, run))
      .set("doused", run.stay.doused)
      .set("shine", encode(shine_of(config, state)))
      .set("darts", run.stay.breath / config.tuning.homecoming->dart.breath_ticks)
      .set("scattered", encode(run.stay.scattered))
      .set("clouds", encode(run.stay.clouds))
      .set("hatchlings", encode(run.hatchlings))
      .set("choices", run.offer.report(names_of<Hatchling>));
}

}  // namespace clew::deep
