// Where a bot goes on the map, and when it heals.
#pragma once

#include "games/delve/bot/percept.hpp"
#include "games/delve/bot/tactics.hpp"

namespace clew::delve {

class Wayfinder {
 public:
  Choice choose(const Tuning& tuning, const Tactics& tactics, const Percept& percept);

 private:
  bool wants(const Tactics& tactics, const Percept& percept, const Site& site) const;
  const Place& destination(const Tactics& tactics, const Percept& percept) const;

  /// The labyrinth whose trader it has been to.
  int32_t traded_in_ = 0;
  /// The events that it has seen, whether it answered them or not.
  std::vector<Incident> seen_;
};

}  // namespace clew::delve
