// One day's play as Phaedra: getting about, and when to call, skip and wear the veil.
#pragma once

#include "bots/mistakes.hpp"
#include "bots/reaction.hpp"
#include "games/guard/bot/sisters/plans.hpp"

namespace clew::guard::sisters {

class PhaedraBot {
 public:
  PhaedraBot(const Tactics& tactics, const Config& config, const State& state, bots::Mistakes& mistakes);

  sim::Input decide(const State& state);

 private:
  void think(const Phaedra& her, const Percept& seen);
  void pass_junction(Tile here);
  sim::Input travel(const Phaedra& her, const Percept& seen);
  bool waits_for_train(const Phaedra& her, const Percept& seen) const;
  bool wants_to_skip(const Percept& seen, Tile here) const;
  bool wants_to_call(const Phaedra& her, const Percept& seen) const;
  bool wants_veil(const Phaedra& her, const Percept& seen) const;

  Tactics tactics_;
  bots::Limits limits_;
  const Config& config_;
  Labyrinth maze_;
  bots::Mistakes& mistakes_;
  bots::Reaction<Percept> reaction_;
  Plan plan_;
  Tile last_;
  Ticks until_thought_ = 0;
  Ticks pause_ = 0;
  int32_t junctions_passed_ = 0;
};

}  // namespace clew::guard::sisters
