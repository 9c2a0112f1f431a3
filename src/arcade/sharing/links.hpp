// Links to the browser version that open a run: making them, and following them.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Longer links do not survive every mail and chat program.
constexpr size_t longest_link = 16000;

/// The same game, rules and seed, with the score to beat. `address` is the page's.
std::string challenge_link(std::string_view address, const store::Record& record);
/// Holds the whole replay, after the `#`, which browsers do not send to the host. Nothing if that is too long.
std::optional<std::string> replay_link(std::string_view address, const sim::Replay& replay);
std::optional<std::string> trial_link(std::string_view address, const catalog::TrialFile& file);

/// Opens what a link asks for, or says why it cannot. Parameters that it does not know are left alone.
void open_link(Arcade& arcade, std::string_view link);
/// The code of the room that a link leads to; empty if it has none.
std::string room_in_link(std::string_view link);

}  // namespace clew::arcade
