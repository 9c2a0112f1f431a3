#include "catalog/judge.hpp"

#include <fmt/core.h>

#include "catalog/game_list.hpp"
#include "catalog/setups.hpp"
#include "core/codec.hpp"
#include "sim/reports.hpp"
#include "sim/verify.hpp"

namespace clew::catalog {

Verdict judge(sim::Replay replay, int32_t most_inputs, const Witness& witness) {
  if (replay.inputs.size() > most_inputs) {
    throw Error(fmt::format("it has {} inputs, and no more than {} are judged", replay.inputs.size(), most_inputs));
  }
  sim::Setup& setup = replay.setup;
  const sim::GameDefinition& game = game_named(setup.game);
  setup.game = game.rules.id;
  setup.custom = !is_standard(game, setup);
  const std::vector<Achievement> achievements = load_achievements(game);
  Progress progress;
  sim::Replayed played = play_again(game.rules, replay, [&](const sim::Game& now) {
    const std::vector<sim::Event> events = now.events();
    note_step(achievements, setup, now, events, progress);
    if (witness) witness(now, events);
  });
  return {std::move(played.result), played.difference, !setup.custom, Board::of(setup), std::move(progress)};
}

Value verdict_line(const sim::Setup& setup, const Verdict& verdict) {
  if (verdict.difference) return Value::map({{"type", "mismatch"}, {"tick", *verdict.difference}});
  return sim::result_line(setup, verdict.result)
      .merge(Value::map({{"revision", setup.revision},
                         {"mode", setup.mode},
                         {"standard", verdict.standard},
                         {"twists", encode(setup.twists)},
                         {"knot", setup.knot},
                         {"achievements", encode(verdict.progress.achievements)}}));
}

}  // namespace clew::catalog
