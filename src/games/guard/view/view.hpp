// The picture and sound of Ariadne's Keeper.
#pragma once

#include <memory>

#include "stage/view/view.hpp"

namespace clew::guard {

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game);

}  // namespace clew::guard
