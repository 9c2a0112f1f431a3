// The bots that sit in a run's seats.
#pragma once

#include "sim/definition.hpp"

namespace clew::sim {

/// A bot's name for each seat, or nothing where a person sits.
using Skills = BySeat<std::string>;

class BotSeats {
 public:
  BotSeats(const GameDefinition& game, const Setup& setup, const Skills& skills, Seed seed);

  bool has(Seat seat) const { return bots_[seat] != nullptr; }
  /// `people`, with what the bots decide in their seats. A bot that shares a game with a person leaves the choices to
  /// the person.
  Inputs decide(const Game& game, Inputs people = {});
  /// Or a quit, once the game has lasted `most_ticks`.
  Inputs decide_until(const Game& game, Ticks most_ticks);

 private:
  BySeat<std::unique_ptr<Player>> bots_;
};

}  // namespace clew::sim
