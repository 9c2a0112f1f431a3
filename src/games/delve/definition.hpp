// Blind Corners, whole.
#pragma once

#include "sim/definition.hpp"

namespace clew::delve {

const sim::GameDefinition& definition();

}  // namespace clew::delve
