#include "games/guard/bot/crowds.hpp"

namespace clew::guard {

bool is_worth_a_roar(const Labyrinth& maze, const Percept& seen, Point at, Fixed reach) {
  const bool at_home = maze.in_court(maze::tile_at(at));
  const Fixed soon = reach + 1.5_fx;
  bool more_are_coming = false;
  for (const SeenAdmirer& admirer : seen.admirers) {
    if (admirer.kneeling && within(admirer.position, at, reach)) return true;
    if (!at_home && within(admirer.position, at, 1_fx)) return true;
    more_are_coming |= !admirer.held && within(admirer.position, at, soon) && !within(admirer.position, at, reach);
  }
  return !more_are_coming;
}

bool is_worth_a_last_breath(const Percept& seen, Point at, Fixed reach) {
  constexpr int32_t fair_crowd = 4;
  int32_t worth = 0;
  for (const SeenAdmirer& admirer : seen.admirers) {
    if (within(admirer.position, at, reach)) worth += admirer.kneeling ? fair_crowd : admirer.following ? 2 : 1;
  }
  return worth >= fair_crowd;
}

}  // namespace clew::guard
