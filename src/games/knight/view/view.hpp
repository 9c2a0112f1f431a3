// The picture and sound of Beetle Knight.
#pragma once

#include <memory>

#include "stage/view/view.hpp"

namespace clew::knight {

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game);

}  // namespace clew::knight
