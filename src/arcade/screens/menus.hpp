// What several screens of the arcade do alike.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "ui/page.hpp"

namespace clew::arcade {

ui::Choice back_choice(Arcade& arcade);
/// Where `go_home` leads.
std::string home_caption(const Arcade& arcade);
/// A page with Back at its foot, before `more`. The back key leaves it too.
void draw_menu(Arcade& arcade, ui::Page& page, const ui::PageStyle& style,
               const std::function<void(Rect& column)>& body, std::vector<ui::Choice> more = {});

/// As on a phone held sideways, where a list is better laid out across.
bool is_low_screen(const Arcade& arcade);
/// A page that stands clear of the game that plays behind it: to the left, or at the foot of an upright screen.
ui::PageStyle aside(const Arcade& arcade, std::string heading);

/// Asks for the player's name and stores it as a setting, and then hands it to `then`.
ui::Choice name_choice(Arcade& arcade, std::function<void(const std::string&)> then = {});
void ask_seed(Arcade& arcade, std::function<void(Seed)> then);
/// Adds the choice to race it at `place`, unless it is a run of two seats. `replay` must outlive the choice.
void offer_race(std::vector<ui::Choice>& choices, int place, Arcade& arcade, const sim::Replay& replay);
/// `replay` must outlive the choice.
ui::Choice export_choice(Arcade& arcade, const sim::Replay& replay);

}  // namespace clew::arcade
