// Holds what a bot sees back by its reaction time.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "bots/limits.hpp"

namespace clew::bots {

/// A bot knows its own body at once, as a player knows which keys are down. All else goes through here.
template <class Percept>
class Reaction {
 public:
  explicit Reaction(Skill skill) : ring_(limits_of(skill).reaction + 1) {}

  /// Takes this tick's percept, and gives the one that the bot may now act on: an empty one until the first arrives.
  const Percept& pass(Percept seen) {
    ring_[next_] = std::move(seen);
    next_ = (next_ + 1) % ring_.size();
    return ring_[next_];
  }

  /// For a new level, where nothing seen before applies.
  void clear() { std::ranges::fill(ring_, Percept{}); }

 private:
  std::vector<Percept> ring_;
  size_t next_ = 0;
};

}  // namespace clew::bots
