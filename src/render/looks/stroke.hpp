// A line's colour and width, for one whose points the view gives.
#pragma once

#include "render/looks/looks.hpp"

namespace clew::render {

struct Stroke {
  Colour colour{1};
  float width = 0;
  CLEW_FIELDS(colour, width)
};

}  // namespace clew::render
