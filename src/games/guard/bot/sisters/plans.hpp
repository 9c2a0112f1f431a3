// What a bot that plays Phaedra sets out to do: fetch grapes, bring them home, gather admirers or lead them.
#pragma once

#include "games/guard/bot/percept.hpp"
#include "games/guard/bot/tactics.hpp"

namespace clew::guard::sisters {

enum class Task : uint8_t { rest, fetch, serve, gather, lead };

struct Plan {
  Task task = Task::rest;
  Tile goal;
  /// Last first.
  Path way;
};

struct HerOutlook {
  const Tactics& tactics;
  const Config& config;
  const Labyrinth& maze;
  const Phaedra& her;
  const Percept& seen;
};

/// `current` is the plan that she has, which she does not drop lightly.
Plan choose_plan(const HerOutlook& outlook, const Plan& current);

}  // namespace clew::guard::sisters
