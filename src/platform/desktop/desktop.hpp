// The desktop's platform, on SDL2.
#pragma once

#include <memory>

#include "platform/platform.hpp"

namespace clew::platform {

/// Throws an Error, in one line for a person, where there is no display, or neither OpenGL ES 3.0 nor OpenGL 3.3.
/// With no size given, the window is 1280x720, or as much of that as fits on the display.
std::unique_ptr<Platform> open_desktop(std::optional<Size> window);

/// Sleeps until there is input, for `seconds` at most.
void wait_for_input(double seconds);

}  // namespace clew::platform
