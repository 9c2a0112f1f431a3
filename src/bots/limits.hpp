// How far each kind of bot falls short of a machine. These are the same in every game, and balance never moves them.
#pragma once

#include <cstdint>

#include "core/fields.hpp"
#include "core/ticks.hpp"

namespace clew::bots {

CLEW_ENUM(Skill, novice, regular, expert, perfect)

struct Limits {
  /// From seeing something to acting on it.
  Ticks reaction;
  /// One decision in this many is wrong or late; 0 for none.
  int32_t mistake_one_in;
  /// How many junctions it keeps in mind.
  int32_t junctions;
};

constexpr Limits limits_of(Skill skill) {
  switch (skill) {
    case Skill::novice: return {24, 12, 12};
    case Skill::regular: return {15, 30, 30};
    case Skill::expert: return {9, 100, 80};
    default: return {0, 0, INT32_MAX};
  }
}

}  // namespace clew::bots
