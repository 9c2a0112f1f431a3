// The view of each game in the catalog.
#pragma once

#include "sim/definition.hpp"
#include "stage/view/view.hpp"

namespace clew::arcade {

stage::MakeView view_maker(const sim::GameDefinition& game);

}  // namespace clew::arcade
