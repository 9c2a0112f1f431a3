// The day's thread: one short leg of each game with a twist of the day, the same for everyone. The first try counts.
#pragma once

#include "catalog/trial_file.hpp"
#include "store/runs.hpp"

namespace clew::store {

bool has_leg(const sim::GameDefinition& game);
/// The game's leg.trial, with the date's seed, and the date's twist last among its twists.
catalog::TrialFile leg_of(const sim::GameDefinition& game, std::string_view date);

/// Null until it has been played to its end.
const Record* leg_played(const Records& records, std::string_view game, std::string_view date);

}  // namespace clew::store
