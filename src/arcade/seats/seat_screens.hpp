// The screens round a game for two at one screen.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Which mode for two, and with whom.
void open_for_two(Arcade& arcade, const GameEntry& entry);
/// Each of two people presses a button to take a seat.
void open_joining(Arcade& arcade, const Session& session);
void open_match_end(Arcade& arcade, const std::shared_ptr<Session>& session, stage::Ending ending);

/// Rich text that says whose gamepad has dropped out; empty if none has.
std::string unplugged_line(const Arcade& arcade, const Session& session);
/// What a seat plays as, such as "Phaedra"; empty where the seats are alike.
std::string role_caption(const Arcade& arcade, const GameEntry& entry, const std::string& mode, sim::Seat seat);
/// Rich text: what the buttons of a seat do.
std::string controls_caption(const Arcade& arcade, const GameEntry& entry, const std::string& mode, sim::Seat seat);

}  // namespace clew::arcade
