// The way to the screens of trials and of the Thread.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Over a trial's run: its story, goal and medals. `before_play` gives it a Start button.
void open_brief(Arcade& arcade, Session& session, bool before_play);
void open_trial_end(Arcade& arcade, const std::shared_ptr<Session>& session, const stage::Ending& ending);

/// These leave all other screens.
void open_thread(Arcade& arcade);
/// After any scenes that are due.
void play_in_thread(Arcade& arcade, const catalog::ThreadTrial& trial);
/// To the next trial after this one that has no medal, or else to the map.
void go_on_in_thread(Arcade& arcade, const std::string& id);
void open_day(Arcade& arcade, const std::string& date);
/// To the next leg, or else to the day's result.
void go_on_in_day(Arcade& arcade, const std::string& date);

/// Plays them in turn, and then calls `then`.
void open_scenes(Arcade& arcade, std::vector<std::string> names, std::function<void()> then);
/// The setting that says that a scene has been played.
inline std::string seen_key(const std::string& scene) { return "seen_" + scene; }

/// Quicker than reading the whole trial.
std::string title_of(const content::Phrases& text, const catalog::ThreadTrial& trial);

}  // namespace clew::arcade
