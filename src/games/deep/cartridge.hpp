// Lantern Deep, whole.
#pragma once

#include "stage/cartridge.hpp"

namespace clew::deep {

const stage::Cartridge& cartridge();

}  // namespace clew::deep
