// What the front screen puts first: the run to continue, the day's thread, and the next trial.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "ui/page.hpp"

namespace clew::arcade {

/// `suspended` is newest first. Someone who has played nothing is given only the first trial.
std::vector<ui::Choice> leads_for(Arcade& arcade, const std::vector<store::Record>& suspended);

}  // namespace clew::arcade
