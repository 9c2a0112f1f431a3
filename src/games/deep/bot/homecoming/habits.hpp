// How each bot of Homecoming decides when to go home, and when to hide.
#pragma once

#include "bots/limits.hpp"

namespace clew::deep {

/// `weighing` sets the next egg against the risk to the string, and `counting` turns back at a set length.
enum class Homing : uint8_t { every_egg, counting, weighing, at_the_tide };
/// `hunted` hides while it sees a hunter come for it. `wary` hides from any that it knows to be near, and until every
/// search is over.
enum class Dousing : uint8_t { never, hunted, wary, always };

struct Habits {
  bots::Skill skill;
  Homing homing;
  Dousing dousing;
  /// For `counting`.
  int32_t string = 0;
  bool darts = false;
  /// In a trial: the score that it is after, and whether it passes shrimps in the dark.
  int32_t aim = 0;
  bool minds_shrimps = false;
};

constexpr Habits habits_of(bots::Skill skill) {
  switch (skill) {
    case bots::Skill::novice: return {skill, Homing::counting, Dousing::hunted, 4};
    case bots::Skill::regular: return {skill, Homing::counting, Dousing::hunted, 7, true};
    default: return {skill, Homing::weighing, Dousing::wary, 0, true};
  }
}

/// The expert with one habit changed: it goes home with every egg, or not until the tide, or never douses, or always.
CLEW_ENUM(Quirk, courier, hoarder, beacon, shadow)

constexpr Habits habits_of(Quirk quirk) {
  Habits habits = habits_of(bots::Skill::expert);
  if (quirk == Quirk::courier) habits.homing = Homing::every_egg;
  if (quirk == Quirk::hoarder) habits.homing = Homing::at_the_tide;
  if (quirk == Quirk::beacon) habits.dousing = Dousing::never;
  if (quirk == Quirk::shadow) habits.dousing = Dousing::always;
  return habits;
}

}  // namespace clew::deep
