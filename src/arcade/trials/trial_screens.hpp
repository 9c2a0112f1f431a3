// The way to the screens of trials and of the Thread.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Over a trial's run: its story, goal and medals. `before_play` gives it a Start button.
void open_brief(Arcade& arcade, Session& session, bool before_play);
void open_trial_end(Arcade& arcade, const std::shared_ptr<Session>& session, const stage::Ending& ending);

}  // namespace clew::arcade
