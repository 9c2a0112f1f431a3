// Blind Corners, whole.
#pragma once

#include "stage/cartridge.hpp"

namespace clew::delve {

const stage::Cartridge& cartridge();

}  // namespace clew::delve
