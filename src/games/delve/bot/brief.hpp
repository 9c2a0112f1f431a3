// What a bot makes of a trial's goal and medals.
#pragma once

#include "games/delve/bot/tactics.hpp"
#include "games/delve/rules/choices.hpp"
#include "sim/referee.hpp"

namespace clew::delve {

/// The goal, and the medals that are still within reach. A novice reads only the goal.
class Brief {
 public:
  /// With no referee it asks nothing.
  Brief(const sim::Referee* referee, bots::Skill skill);

  Tactics applied_to(Tactics tactics) const;
  /// Where steps are counted, the expert plays as one who has seen the map on an earlier try.
  bool knows_the_map() const;
  /// Whether it would cost one of them.
  bool rules_out(const Choice& choice) const;

 private:
  bots::Skill skill_;
  /// The ids of the deeds that are still to be done, those that are limited, and those that are at their limit.
  std::vector<std::string_view> wanted_, limited_, used_up_;
};

}  // namespace clew::delve
