// Turns tiles that are painted with heights into tiles that a shader can light.
#pragma once

#include "render/image.hpp"

namespace clew::render {

/// Adds `grain`, whose mid grey is nothing, to a tile whose blue is its height. In the result, blue and alpha are how
/// far the surface leans rightwards and downwards, with 128 for level. Both images are of one size, and repeat.
Image with_relief(Image tile, const Image& grain);

}  // namespace clew::render
