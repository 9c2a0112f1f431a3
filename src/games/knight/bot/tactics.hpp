// What each bot knows how to do.
#pragma once

#include <cstdint>
#include <string_view>

#include "bots/limits.hpp"

namespace clew::knight {

/// Runs for the keys behind its shield, with an expert's limits, and fights only what bars its way.
constexpr std::string_view shield_runner = "shield-runner";

struct Tactics {
  bots::Skill skill;
  /// How many steps it goes out of its way for an enemy, and for a potion when hurt.
  int32_t hunting_range;
  int32_t potion_range;
  /// Hit, shield, hit.
  bool guards_after_hit = false;
  /// Lets a chasing ant walk onto its sword.
  bool awaits_ants = false;
  /// Uses the faster step behind the shield.
  bool travels_shielded = false;
  /// Crosses two compass bearings to place the key.
  bool triangulates = false;
  /// Stops hunting when it is behind the clock.
  bool watches_clock = false;
  bool avoids_fights = false;
};

/// `name` is a skill, or `shield_runner`.
constexpr Tactics tactics_of(std::string_view name) {
  using enum bots::Skill;
  constexpr int32_t anywhere = 1000;
  if (name == shield_runner) return {expert, 0, 6, true, false, true, true, true, true};
  switch (from_name<bots::Skill>(name).value_or(regular)) {
    case novice: return {novice, 5, 10};
    case regular: return {regular, 8, 12, true, true};
    case expert: return {expert, 14, 14, true, true, true, true, true};
    default: return {perfect, anywhere, anywhere, true, true, true, true, true};
  }
}

}  // namespace clew::knight
