// Plays by what it sees, within the limits of one skill. It can be copied, to try out what it would do.
#pragma once

#include "bots/mistakes.hpp"
#include "bots/reaction.hpp"
#include "games/deep/bot/steering.hpp"

namespace clew::deep {

/// A reckless pilot takes no notice of enemies.
enum class Care : uint8_t { wary, reckless };

class Pilot {
 public:
  Pilot(bots::Skill skill, Seed seed, Care care = Care::wary)
      : skill_(skill), care_(care), reaction_(skill), mistakes_(skill, seed) {}

  /// Once a tick. `config` is that of the reef that the fish is on.
  sim::Input decide(const Config& config, const State& state, Errand errand = Errand::gather);

  /// These hold once it has decided.
  const Knowledge& known() const { return *known_; }
  const Route& route() const { return route_; }
  std::optional<int32_t> steps_to(Tile tile) const { return navigator_.steps_to(tile); }

 private:
  Situation situation(const Config& config, const State& state, Errand errand) const;
  void change_to(int32_t move);

  bots::Skill skill_;
  Care care_;
  bots::Reaction<Percept> reaction_;
  bots::Mistakes mistakes_;
  std::optional<Knowledge> known_;
  Navigator navigator_;
  Route route_;
  int32_t move_ = 0;
  int32_t eggs_ = 0;
  Ticks clock_ = 0;
  Ticks committed_ = 0;
  Ticks since_egg_ = 0;
};

}  // namespace clew::deep
