// What a finished run means beside other runs: its place, a race, a challenge, a streak, a knot and the notebook.
#pragma once

#include "arcade/shell/arcade.hpp"

namespace clew::arcade {

/// Rich text, a line for each that applies.
std::vector<std::string> standing_lines(Arcade& arcade, const Session& session, const store::Record& record);
/// The achievements that the run has added; empty if there are none.
std::string earned_line(Arcade& arcade, const Session& session);

}  // namespace clew::arcade
