// The picture and sound of Blind Corners.
#pragma once

#include <memory>

#include "stage/view/view.hpp"

namespace clew::delve {

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game);

}  // namespace clew::delve
