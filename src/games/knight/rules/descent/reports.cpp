#include "games/knight/rules/descent/reports.hpp"

#include "core/codec.hpp"

namespace clew::knight::descent {

sim::Tally with_record(const State& state, sim::Tally tally) {
  const Run& run = *state.descent;
  Value& details = tally.details;
  run.met.report(details, state.floors_won >= goal_floor);
  details.set("best_chain", run.best_chain).set("kills", run.kills).set("plain_kills", run.plain_kills);
  details.set("parries", run.parries);
  if (state.knight.hp == 0 || state.ticks_left == 0) details.set("cause", state.knight.hp == 0 ? "health" : "time");
  return tally;
}

void add_to_report(const State& state, Value& report) {
  const Run& run = *state.descent;
  Value entities = report.at("entities");
  for (const Fuse& fuse : run.fuses)
    entities.push(
        sim::entity("fuse", centre_of(fuse.body.tile)).set("ticks_left", fuse.timer.total - fuse.timer.elapsed));
  for (const Ball& ball : run.returned)
    entities.push(sim::entity("returned_ball", ball.position).set("heading", encode(heading_of(ball.direction))));
  report.set("entities", entities).set("chain", run.links).set("chain_ticks_left", run.chain_left);
  report.set("charms", encode(run.charms)).set("choices", run.offer.report(names_of<Charm>));
}

}  // namespace clew::knight::descent
