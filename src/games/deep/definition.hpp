// Lantern Deep, whole.
#pragma once

#include "sim/definition.hpp"

namespace clew::deep {

const sim::GameDefinition& definition();

}  // namespace clew::deep
