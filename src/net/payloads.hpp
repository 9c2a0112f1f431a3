// Inputs, replays and names as messages carry them.
#pragma once

#include "net/protocol.hpp"

namespace clew::net {

/// Pieces of it may be joined with spaces.
std::string inputs_text(const sim::InputLog& inputs);
/// Throws an Error for inputs that are broken, longer than a match, of two seats, or that ask for a retry.
sim::InputLog inputs_from(std::string_view text);

std::string replay_text(std::string_view file);
/// Gives the file. Throws an Error for one that is broken or too large.
std::string replay_from(std::string_view text);

/// What is wrong with a player's name; empty if nothing is.
std::string fault_in_name(std::string_view name);
/// In capitals. Throws an Error unless it is 3 to 8 letters and digits.
std::string room_code(std::string_view typed);

}  // namespace clew::net
