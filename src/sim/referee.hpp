// Follows a game that is a trial, ends it when the goal is met or missed, and gives the medal.
#pragma once

#include <memory>
#include <span>

#include "sim/game.hpp"

namespace clew::sim {

/// `ended` is the game's own end, won or lost, with the goal not met.
CLEW_ENUM(Ruling, open, met, out_of_time, forbidden, ended)

class Referee {
 public:
  /// How often one goal's two deeds have been done.
  struct Counts {
    int32_t done = 0;
    int32_t forbidden = 0;
    CLEW_FIELDS(done, forbidden)
  };

  /// All that it has to remember.
  struct Sheet {
    /// For the goal, and then for each medal.
    std::array<Counts, 4> counts;
    Ticks tick = 0;
    int32_t score = 0;
    bool won = false;
    Ruling ruling = Ruling::open;
    CLEW_FIELDS(counts, tick, score, won, ruling)
  };

  explicit Referee(const Trial& trial) : trial_(std::make_shared<const Trial>(trial)) {}

  /// After each step, with how the game stands by its own rules.
  void watch(Ticks tick, std::span<const Event> events, std::optional<Outcome> outcome, int32_t score);

  const Trial& trial() const { return *trial_; }
  const Sheet& sheet() const { return sheet_; }
  std::optional<Outcome> outcome() const;

  /// In these, `Medal::none` stands for the trial's own goal.
  const Goal& goal(Medal medal) const;
  const Counts& counts(Medal medal) const { return sheet_.counts[index_of(medal)]; }
  bool is_met(Medal medal) const;
  bool is_missed(Medal medal) const;

  /// None until the goal is met.
  Medal medal() const;
  /// The best that has not been missed.
  Medal within_reach() const;
  /// Adds `medal` and `ruling` to a game's tally, and makes the medal and then the time its tie-breaks.
  Tally judged(Tally tally) const;

  Value snapshot() const;
  void restore(const Value& snapshot);

 private:
  std::shared_ptr<const Trial> trial_;
  Sheet sheet_;
};

}  // namespace clew::sim
