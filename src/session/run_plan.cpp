#include "session/run_plan.hpp"

#include "catalog/game_list.hpp"
#include "store/calendar.hpp"

namespace clew::session {

RunPlan fresh_plan(platform::Platform& platform, const sim::GameDefinition& game, const catalog::Variant& variant) {
  return {catalog::standard_setup(game, store::short_seed(platform.entropy()), variant)};
}

RunPlan daily_plan(platform::Platform& platform, const sim::GameDefinition& game) {
  const std::string date = store::date_of(platform.utc_seconds());
  return {catalog::standard_setup(game, store::daily_seed(game.rules.id, date)), true, date};
}

RunPlan race_plan(sim::Replay rival) {
  RunPlan plan{rival.setup, true};
  plan.setup.custom = !catalog::is_standard(catalog::game_named(rival.setup.game), rival.setup);
  plan.rival = std::make_shared<const sim::Replay>(std::move(rival));
  return plan;
}

}  // namespace clew::session
