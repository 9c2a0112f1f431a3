// Plays the fish for one half: it says when the pilot should turn for home, and when to flare.
#pragma once

#include "games/deep/bot/pilot.hpp"

namespace clew::deep {

class FishBot {
 public:
  FishBot(bots::Skill skill, Seed seed, Config config)
      : config_(std::move(config)), skill_(skill), pilot_(skill, seed) {}

  /// Once a tick.
  sim::Input decide(const State& state);

 private:
  Errand errand(const State& state) const;
  bool suspects_lure(const State& state) const;

  Config config_;
  bots::Skill skill_;
  Pilot pilot_;
  /// Where it last knew the angler to be, and how much longer it is wary of eggs there.
  Point angler_was_;
  Ticks wary_ = 0;
};

}  // namespace clew::deep
