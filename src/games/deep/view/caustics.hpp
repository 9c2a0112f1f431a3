// The net of light that ripples over the sand.
#pragma once

#include "render/image.hpp"

namespace clew::deep {

/// A picture that repeats. Red and green are two different nets, and blue is a smooth swell.
const render::Image& caustics_image();

}  // namespace clew::deep
