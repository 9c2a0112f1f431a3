// Ariadne's Keeper, whole.
#pragma once

#include "sim/definition.hpp"

namespace clew::guard {

const sim::GameDefinition& definition();

}  // namespace clew::guard
