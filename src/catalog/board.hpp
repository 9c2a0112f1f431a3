// Which scoreboard a run belongs on. Runs of every revision share one.
#pragma once

#include <compare>
#include <string>

#include "catalog/trials.hpp"
#include "sim/setup.hpp"

namespace clew::catalog {

struct Board {
  std::string game;
  std::string mode;
  /// A custom run is on no other board, whatever its assists and knots.
  bool custom = false;
  bool assisted = false;
  int32_t knot = 0;
  /// A trial's fingerprint: each has its own board.
  std::string trial;

  static Board of(const sim::Setup& setup) {
    if (setup.trial) return {.game = setup.game, .mode = setup.mode, .custom = true, .trial = fingerprint_of(setup)};
    if (setup.custom) return {setup.game, setup.mode, true};
    return {setup.game, setup.mode, false, !setup.twists.empty(), setup.knot};
  }

  auto operator<=>(const Board&) const = default;
};

}  // namespace clew::catalog
