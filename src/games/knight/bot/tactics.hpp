// What each bot knows how to do.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "bots/limits.hpp"

namespace clew::knight {

/// Both have an expert's limits, make straight for the keys, and fight only what bars their way. The first runs behind
/// its shield, and the second never raises it.
constexpr std::string_view shield_runner = "shield-runner";
constexpr std::string_view rusher = "rusher";

/// In steps.
constexpr int32_t anywhere = 1000;

struct Tactics {
  bots::Skill skill;
  /// How many steps it goes out of its way for an enemy, and for a potion when hurt.
  int32_t hunting_range;
  int32_t potion_range;
  /// How many moves it makes on one reading of the compass.
  int32_t moves_per_bearing;
  /// Raises the shield when it sees a blow coming.
  bool blocks;
  /// Hit, shield, hit; and lets a chasing ant walk onto its sword.
  bool fences;
  /// Goes a long way for a potion before the last stairs, where a heart is worth half a minute.
  bool tops_up;
  /// Uses the faster step behind the shield.
  bool travels_shielded;
  /// Stops hunting when it is behind the clock.
  bool watches_clock;
  bool avoids_fights;
  /// For a trial: how far it keeps from a creature that has not noticed it, and out of a wizard's lines.
  int32_t sleepers_berth = 0;
  int32_t wizards_berth = 0;
  /// Stands in a wizard's line until a parried ball has felled him.
  bool returns_balls = false;
  /// Shoves what bars its way, if it has the charm for that.
  bool spares = false;
};

/// `name` is a skill, or one of the two strategies.
constexpr Tactics tactics_of(std::string_view name) {
  using enum bots::Skill;
  const bool hurries = name == shield_runner || name == rusher;
  const bots::Skill skill = hurries ? expert : from_name<bots::Skill>(name).value_or(regular);
  const auto by_skill = [&](std::array<int32_t, 4> figures) { return figures[index_of(skill)]; };
  return {.skill = skill,
          .hunting_range = hurries ? 0 : by_skill({6, 16, 20, anywhere}),
          .potion_range = by_skill({8, 14, 16, anywhere}),
          .moves_per_bearing = by_skill({25, 40, 60, anywhere}),
          .blocks = name != rusher,
          .fences = skill >= regular && name != rusher,
          .tops_up = skill >= regular,
          .travels_shielded = skill >= expert && name != rusher,
          .watches_clock = skill >= expert,
          .avoids_fights = hurries};
}

}  // namespace clew::knight
