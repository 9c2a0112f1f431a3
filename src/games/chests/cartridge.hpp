// Once Only, whole.
#pragma once

#include "stage/cartridge.hpp"

namespace clew::chests {

const stage::Cartridge& cartridge();

}  // namespace clew::chests
