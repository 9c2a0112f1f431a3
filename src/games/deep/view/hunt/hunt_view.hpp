// One seat's picture and sound in The Hunt: the fish's in one half, and the angler's in the other.
#pragma once

#include <memory>

#include "stage/view/view.hpp"

namespace clew::deep {

std::unique_ptr<stage::View> make_hunt_view(stage::Stage& stage, const sim::Game& game);

}  // namespace clew::deep
