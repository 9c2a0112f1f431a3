#include "arcade/online/match_run.hpp"

namespace clew::arcade {

void store_own_run(Arcade& arcade, const net::Match& match) {
  const net::MatchState& state = match.state();
  if (!state.yours) return;
  RunPlan plan{match.setup(), true, state.daily};
  sim::Run run(arcade.entry(plan.setup.game).definition.rules, plan.setup);
  const sim::InputLog& inputs = match.run(*state.yours).inputs();
  for (int32_t index = 0; index < inputs.size(); ++index) run.step(inputs[index]);
  run.quit();
  const auto is_it = [&, result = run.game().result()](const auto& it) {
    return it.second.seed == state.seed && it.second.result == result;
  };
  if (std::ranges::any_of(arcade.runs.records(), is_it)) return;
  for (sim::Seat seat = 0; run.game().seating() != sim::Seating::alone && seat < match.seat_count(); ++seat) {
    plan.names[seat] = state.seats[seat].name;
    plan.bots[seat] = state.seats[seat].bot;
  }
  Session::take_over(arcade, std::move(plan), std::move(run));
}

}  // namespace clew::arcade
