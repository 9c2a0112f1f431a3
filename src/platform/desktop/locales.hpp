// The languages that the system says its user reads.
#pragma once

#include <string>
#include <vector>

namespace clew::platform {

/// Tags such as "pt-BR", the most wanted first.
std::vector<std::string> preferred_locales();

}  // namespace clew::platform
