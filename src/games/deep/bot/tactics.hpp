// What each skill of bot has thought of.
#pragma once

#include "bots/limits.hpp"

namespace clew::deep {

struct Tactics {
  /// Tells a lure from an egg through rock.
  bool reads_pulse;
  /// Swims home to be healed.
  bool goes_to_heal;
  /// Gets out of the line of a dash when it is announced.
  bool heeds_warnings;
  /// Leaves an egg for later when the angler could shut it in.
  bool shuns_dead_ends;
};

constexpr Tactics tactics_of(bots::Skill skill) {
  const bool obvious = skill >= bots::Skill::regular;
  return {obvious, obvious, obvious, skill >= bots::Skill::expert};
}

}  // namespace clew::deep
