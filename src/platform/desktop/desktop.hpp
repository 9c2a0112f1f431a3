// The desktop's platform, on SDL2.
#pragma once

#include <memory>

#include "platform/platform.hpp"

namespace clew::platform {

/// Throws an Error, in one line for a person, where there is no display or no OpenGL ES 3.0.
std::unique_ptr<Platform> open_desktop(Size window);

/// Sleeps until there is input, for `seconds` at most.
void wait_for_input(double seconds);

}  // namespace clew::platform
