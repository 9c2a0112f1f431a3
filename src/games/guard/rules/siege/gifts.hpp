// The gifts that act by themselves in the course of a day. Those that bend another rule are found beside it.
#pragma once

#include "games/guard/rules/events.hpp"

namespace clew::guard::siege {

void use_gifts(Turn& turn);

}  // namespace clew::guard::siege
