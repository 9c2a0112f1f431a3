// The screens of a server's rooms and boards.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "ui/page.hpp"

namespace clew::arcade {

/// In a browser, this chooses the server that the page came from.
void open_online(Arcade& arcade);
/// These need a server to have been chosen.
void open_room(Arcade& arcade, net::Join wanted);
void open_server_boards(Arcade& arcade, net::BoardName board);

/// Leaves all screens above the room's.
void open_match(Arcade& arcade, const std::shared_ptr<net::Match>& match);
void open_match_menu(Arcade& arcade, std::shared_ptr<net::Match> match);
void open_match_result(Arcade& arcade, std::shared_ptr<net::Match> match, stage::Ending ending);

/// The board of a game's daily run for today.
net::BoardName todays_board(const Arcade& arcade, const GameEntry& entry);
/// What to call a seat, as plain text.
std::string seat_caption(const Arcade& arcade, const net::Match& match, int32_t seat);
ui::Choice phrase_choice(Arcade& arcade, net::Phrase phrase);

}  // namespace clew::arcade
