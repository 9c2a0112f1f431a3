// What each bot knows how to do.
#pragma once

#include <string_view>

#include "bots/limits.hpp"

namespace clew::guard {

/// Never leaves the pagoda.
constexpr std::string_view sentry = "sentry";
/// Never roars.
constexpr std::string_view mute = "mute";

struct Tactics {
  bots::Skill skill = bots::Skill::novice;
  bool fetches = true;
  bool roars = true;
  /// Dashes down corridors and over traps, stocks up early, and stops once the food will last until dusk.
  bool hurries = false;
  /// Reckons from the minimap how much praise an errand would let through.
  bool forecasts = false;
  /// Breaks walls, digs pits and takes passages.
  bool uses_the_maze = false;
};

constexpr Tactics tactics_of(std::string_view name) {
  using bots::Skill;
  const Skill skill = from_name<Skill>(name).value_or(Skill::expert);
  return {.skill = skill,
          .fetches = name != sentry,
          .roars = name != mute,
          .hurries = skill >= Skill::regular,
          .forecasts = skill >= Skill::expert,
          .uses_the_maze = skill >= Skill::expert};
}

}  // namespace clew::guard
