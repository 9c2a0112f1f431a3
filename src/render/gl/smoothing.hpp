// Softens the stair-steps of a picture that was drawn without anti-aliasing, before it is enlarged.
#pragma once

#include <cstdint>
#include <span>

namespace clew::render {

/// Blends each pixel with its neighbours along the edge that it lies on, which leaves a straight edge as sharp as it
/// was. `out` is as large as `picture`. Both have rows of `width`.
void smooth_steps(std::span<const uint32_t> picture, int width, std::span<uint32_t> out);

}  // namespace clew::render
