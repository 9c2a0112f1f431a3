// The desktop's links, each of which works on threads of its own.
#pragma once

#include "platform/link.hpp"

namespace clew::platform {

std::unique_ptr<Link> open_link(const ServerAddress& server);

}  // namespace clew::platform
