// Outlines models in a finished picture, which costs a software renderer far less than a shell round each of them.
#pragma once

#include <cstdint>
#include <span>

namespace clew::render {

/// Darkens each pixel that is beside a model, and no part of one. A model is where alpha is under a half. `out` is as
/// large as `picture`. Both have rows of `width`.
void draw_rims(std::span<const uint32_t> picture, int width, std::span<uint32_t> out);

}  // namespace clew::render
