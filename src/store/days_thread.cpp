#include "store/days_thread.hpp"

#include "catalog/twists.hpp"
#include "content/assets.hpp"
#include "store/calendar.hpp"

namespace clew::store {
namespace {

constexpr std::string_view leg_file = "leg.trial";

}  // namespace

bool has_leg(const sim::GameDefinition& game) { return content::find_asset(game.asset_path(leg_file)).has_value(); }

catalog::TrialFile leg_of(const sim::GameDefinition& game, std::string_view date) {
  const std::string path = game.asset_path(leg_file);
  catalog::TrialFile leg = in_file(path, [&] { return catalog::read_trial_draft(content::asset(path)); });
  leg.seed = daily_seed(path, date);
  const std::vector<catalog::Twist> twists = twists_of(game, leg.revision, leg.mode, catalog::TwistKind::daily);
  if (twists.empty()) throw Error("its mode has no twist of the day", 0, path);
  leg.twists.push_back(Random::stream(leg.seed, "twist").pick(twists).id);
  return leg;
}

const Record* leg_played(const Records& records, std::string_view game, std::string_view date) {
  // Ids sort by the time at which their runs began.
  for (const auto& [id, record] : records) {
    if (record.game == game && record.notes.leg == date) return &record;
  }
  return nullptr;
}

}  // namespace clew::store
