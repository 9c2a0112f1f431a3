// What the screens before and after a trial share: its goal and medals as rows, and the ways to pass it on.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "sim/referee.hpp"
#include "ui/page.hpp"

namespace clew::arcade {

/// Each row up to `earned` is ticked. Nothing is, where the goal has never been met.
void add_goal_rows(Arcade& arcade, Rect& column, const Session& session, std::optional<sim::Medal> earned);

/// A title is a player's text, so only its plain letters name a file.
std::string trial_file_name(const catalog::TrialFile& file);

/// "0:41.3"
std::string trial_time(Ticks ticks);

/// These add nothing where the trial's file is not at hand, or is a draft.
void offer_makers_race(std::vector<ui::Choice>& choices, Arcade& arcade, const Session& session);
void offer_trial_sharing(std::vector<ui::Choice>& choices, Arcade& arcade,
                         std::shared_ptr<const catalog::TrialFile> file);

}  // namespace clew::arcade
