// The words that open a labyrinth and close a run.
#pragma once

#include "games/delve/view/context.hpp"

namespace clew::delve {

/// "The Cellars"
std::string labyrinth_name(const Context& context);
/// Whom to beat there.
std::string labyrinth_goal(const Context& context, int32_t level);

stage::Ending ending_of(const Context& context);

}  // namespace clew::delve
