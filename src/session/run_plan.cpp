#include "session/run_plan.hpp"

#include "catalog/game_list.hpp"
#include "catalog/trials.hpp"
#include "store/calendar.hpp"

namespace clew::session {

RunPlan fresh_plan(platform::Platform& platform, const sim::GameDefinition& game, const catalog::Variant& variant) {
  return {catalog::standard_setup(game, store::short_seed(platform.entropy()), variant)};
}

RunPlan daily_plan(platform::Platform& platform, const sim::GameDefinition& game) {
  const std::string date = store::date_of(platform.utc_seconds());
  return {catalog::standard_setup(game, store::daily_seed(game.rules.id, date)), true, date};
}

RunPlan trial_plan(catalog::TrialFile file) {
  RunPlan plan{catalog::setup_of(file), true};
  plan.file = std::make_shared<const catalog::TrialFile>(std::move(file));
  return plan;
}

RunPlan trial_plan(const catalog::ThreadTrial& trial) {
  RunPlan plan = trial_plan(trial.read());
  plan.trial = trial.id;
  return plan;
}

RunPlan race_plan(sim::Replay rival) {
  require(catalog::game_named(rival.setup.game).rules.seats(rival.setup.mode) == 1,
          "a run of two players can be watched, but not raced");
  RunPlan plan{rival.setup, true};
  // A race against a run of one of the Thread's trials is a try at that trial.
  if (const Value* id = rival.notes.find("trial");
      rival.setup.trial && id != nullptr && id->kind() == Value::Kind::text) {
    const std::optional<catalog::ThreadTrial> told = catalog::find_thread_trial(id->as_text());
    if (RunPlan own = told ? trial_plan(*told) : RunPlan{}; own.setup == rival.setup) plan = std::move(own);
  }
  plan.setup.custom = !catalog::is_standard(catalog::game_named(rival.setup.game), rival.setup);
  plan.rival = std::make_shared<const sim::Replay>(std::move(rival));
  return plan;
}

}  // namespace clew::session
