// Where a bot wants to be: at the pagoda, out meeting an admirer, or fetching something.
#pragma once

#include "games/guard/bot/chart.hpp"
#include "games/guard/bot/percept.hpp"

namespace clew::guard {

struct Outlook {
  const Tactics& tactics;
  const Config& config;
  const Labyrinth& maze;
  const Chart& chart;
  const Percept& seen;
};

/// `current` is the goal that it has, which it does not drop lightly.
Tile choose_goal(const Outlook& outlook, Tile current);

}  // namespace clew::guard
