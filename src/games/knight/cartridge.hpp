// Beetle Knight, whole.
#pragma once

#include "stage/cartridge.hpp"

namespace clew::knight {

const stage::Cartridge& cartridge();

}  // namespace clew::knight
