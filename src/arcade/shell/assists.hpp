// The assists that the player has turned on. They stay on, for each game, until they are turned off.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "catalog/twists.hpp"

namespace clew::arcade {

std::vector<catalog::Twist> assists_of(const GameEntry& entry, std::string_view mode);

bool is_assist_on(const Arcade& arcade, const GameEntry& entry, const std::string& id);
void turn_assist(Arcade& arcade, const GameEntry& entry, const std::string& id, bool on);
/// The ids of those of a mode that are on.
std::vector<std::string> chosen_assists(const Arcade& arcade, const GameEntry& entry, std::string_view mode);

}  // namespace clew::arcade
