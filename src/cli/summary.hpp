// The table that sums up many runs.
#pragma once

#include <span>
#include <string>

#include "sim/game.hpp"

namespace clew::cli {

/// Each number of the results with its spread, and each word with its share. `results` must not be empty.
std::string summarise(std::span<const sim::Result> results);

}  // namespace clew::cli
