// The buttons that put a run on the clipboard. What they are given must outlive them.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "ui/page.hpp"

namespace clew::arcade {

/// A line about the run, and in a browser a link that challenges a friend to it.
ui::Choice copy_result_choice(Arcade& arcade, const store::Record& record, const sim::Replay& replay);
/// Adds nothing where there is no page to link to.
void offer_replay_link(std::vector<ui::Choice>& choices, Arcade& arcade, const sim::Replay& replay,
                       std::string_view label = "end.link");

}  // namespace clew::arcade
