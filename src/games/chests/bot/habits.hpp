// How a bot goes about Riddles.
#pragma once

#include "bots/limits.hpp"

namespace clew::chests {

/// How much treasure it goes for, with the key in hand.
enum class Greed : uint8_t { none, weighed, all };

struct Habits {
  bots::Skill skill = bots::Skill::regular;
  bool heeds_clues = true;
  Greed greed = Greed::weighed;
};

}  // namespace clew::chests
