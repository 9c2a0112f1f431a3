// What the knight does to whatever is in his way: he strikes it, bashes it or wades into it.
#pragma once

#include "games/knight/rules/events.hpp"
#include "games/knight/rules/tuning.hpp"

namespace clew::knight::descent {

/// Whether a blow that travels `towards` glances off it.
constexpr bool is_guarded(EnemyKind kind, EnemyAction action, Direction facing, Direction towards) {
  if (action == EnemyAction::staggered) return false;
  if (kind == EnemyKind::queen) return action != EnemyAction::recovering;
  return kind == EnemyKind::pill_bug && facing == opposite(towards);
}

/// False where he just walks, or bumps, as in the standard game.
bool press_on(const Tuning& tuning, State& state, Direction direction, Events& events);

}  // namespace clew::knight::descent
