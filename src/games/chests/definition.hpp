// Once Only, whole.
#pragma once

#include "sim/definition.hpp"

namespace clew::chests {

const sim::GameDefinition& definition();

}  // namespace clew::chests
