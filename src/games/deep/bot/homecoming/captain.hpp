// Tells a pilot when to turn for home, and works the lantern and the dart. In the standard mode it only passes on.
#pragma once

#include "games/deep/bot/homecoming/brief.hpp"
#include "games/deep/bot/homecoming/picks.hpp"
#include "games/deep/bot/pilot.hpp"

namespace clew::deep {

class Captain {
 public:
  Captain(const Habits& habits, Seed seed, Care care = Care::wary)
      : habits_(habits), seed_(seed), care_(care), pilot_(habits.skill, seed, care) {}

  void read(const sim::Trial& trial) { habits_ = briefed(habits_, trial); }
  /// Once a tick.
  sim::Input decide(const Config& whole, const State& state);

 private:
  bool is_out_of_time(const State& state) const;
  Errand errand(const State& state) const;
  bool has_enough(const Config& config, const State& state) const;
  bool is_done_here(const Config& config, const State& state) const;
  bool wants_dark(const Config& config, const State& state) const;
  void note_shrimps(const Config& config, const State& state);
  bool wants_dart(const Config& config, const State& state) const;

  Habits habits_;
  Seed seed_;
  Care care_;
  Pilot pilot_;
  Experience experience_;
  std::vector<Point> shrimps_;
  bool homing_ = false;
  int32_t string_ = 0;
  int32_t steps_home_ = 0;
};

}  // namespace clew::deep
