// A route's length as the one number that files and reports give.
#pragma once

#include <numbers>

#include "maze/route.hpp"

namespace clew::maze_files {

inline double length_of(const maze::Route& route) { return route.straight + route.diagonal * std::numbers::sqrt2; }

}  // namespace clew::maze_files
