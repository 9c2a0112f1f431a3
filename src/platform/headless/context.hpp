// A GL context whose screen nobody sees.
#pragma once

#include <memory>

#include "platform/platform.hpp"

namespace clew::platform {

/// It is current until it is let go. Throws an Error where there is neither OpenGL ES 3.0 nor OpenGL 3.3.
std::shared_ptr<void> open_context(Size size);

}  // namespace clew::platform
