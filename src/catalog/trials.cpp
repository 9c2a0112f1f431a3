#include "catalog/trials.hpp"

#include <algorithm>

#include "catalog/game_list.hpp"
#include "catalog/twists.hpp"
#include "core/codec.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "sim/run.hpp"

namespace clew::catalog {

sim::Setup tuned_setup(const TrialFile& file) {
  const sim::GameDefinition& game = game_named(file.game);
  sim::Setup setup = standard_setup(game, file.seed, {.mode = file.mode, .revision = file.revision});
  if (!file.twists.empty()) {
    for (const Twist& twist : twists_of(game, file.revision, file.mode)) {
      if (std::ranges::count(file.twists, twist.id) > 0) twist.apply_to(setup.tuning);
    }
  }
  if (!file.twists.empty() || !file.tuning.as_map().empty()) apply_tuning(game, setup, file.tuning);
  return setup;
}

sim::Setup setup_of(const TrialFile& file) {
  sim::Setup setup = tuned_setup(file);
  setup.maze = file.maze;
  setup.trial = file.trial;
  setup.custom = true;
  game_named(file.game).rules.start(setup);
  return setup;
}

sim::Replay makers_run(const TrialFile& file) {
  sim::Run run(game_named(file.game).rules, setup_of(file));
  for (int32_t index = 0; index < file.proof.size() && !run.game().over(); ++index) run.step(file.proof[index]);
  if (!run.game().over()) run.quit();
  run.annotate(Value::map({{"name", file.maker}}));
  return run.replay();
}

sim::Medal trial_medal(const sim::Tally& tally) {
  const Value* medal = tally.details.find("ruling") != nullptr ? tally.details.find("medal") : nullptr;
  if (medal == nullptr || medal->kind() != Value::Kind::text) return sim::Medal::none;
  return from_name<sim::Medal>(medal->as_text()).value_or(sim::Medal::none);
}

std::string fingerprint_of(const sim::Setup& setup) {
  if (!setup.trial) return "";
  const sim::Trial& trial = *setup.trial;
  // Listed by hand, so that a later field of a setup moves nobody's medals.
  const Value played = Value::list({setup.game, setup.revision, setup.mode, encode(setup.seed), setup.tuning,
                                    setup.content, encode(setup.maze), encode(trial.pieces), encode(trial.kit),
                                    encode(trial.goal), encode(trial.medals)});
  return hash_text(Hasher().add(to_json(played)).value());
}

}  // namespace clew::catalog
