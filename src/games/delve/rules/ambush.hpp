// How likely an ambush is, and how strong the monster that springs it.
#pragma once

#include <span>

#include "games/delve/rules/events.hpp"

namespace clew::delve {

/// The three parts of the chance, in millionths.
struct Risk {
  int32_t base = 0;
  int32_t depth = 0;
  int32_t noise = 0;

  constexpr Chance total() const { return {std::min(base + depth + noise, Chance::certain)}; }
};

constexpr Risk ambush_risk(int32_t distance, int32_t length, int32_t steps) {
  constexpr int32_t percent = Chance::certain / 100;
  constexpr int64_t deepest = 30 * percent;
  return {.base = 10 * percent,
          .depth = static_cast<int32_t>(std::min(deepest, deepest * distance / length)),
          .noise = std::min(steps, 100) * percent};
}

/// Of a turn that ends in `chamber`.
inline Risk risk_at(const Config& config, const State& state, Tile chamber) {
  const Labyrinth& labyrinth = labyrinth_of(config, state);
  return ambush_risk(labyrinth.distance(chamber), labyrinth.length(), state.steps);
}

inline std::span<const Modifier> modifiers_at(int32_t distance, int32_t length) {
  const std::span<const Modifier> all = every<Modifier>;
  if (3 * distance <= length) return all.subspan(index_of(Modifier::weak), 2);
  if (3 * distance <= 2 * length) return all.subspan(index_of(Modifier::medium), 3);
  return all.subspan(index_of(Modifier::strong), 3);
}

}  // namespace clew::delve
