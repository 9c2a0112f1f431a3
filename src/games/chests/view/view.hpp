// Once Only's picture and sound.
#pragma once

#include <memory>

#include "sim/game.hpp"
#include "stage/view/view.hpp"

namespace clew::chests {

std::unique_ptr<stage::View> make_view(stage::Stage& stage, const sim::Game& game);

}  // namespace clew::chests
