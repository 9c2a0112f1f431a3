// Ariadne's Keeper, whole.
#pragma once

#include "stage/cartridge.hpp"

namespace clew::guard {

const stage::Cartridge& cartridge();

}  // namespace clew::guard
