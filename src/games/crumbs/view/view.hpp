// Draws Crumbs on the sheet of paper that thread maps use.
#pragma once

#include "stage/view/view.hpp"

namespace clew::crumbs {

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game);

}  // namespace clew::crumbs
