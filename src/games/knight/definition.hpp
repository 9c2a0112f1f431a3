// Beetle Knight, whole.
#pragma once

#include "sim/definition.hpp"

namespace clew::knight {

const sim::GameDefinition& definition();

}  // namespace clew::knight
