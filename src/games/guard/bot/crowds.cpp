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

}  // namespace clew::guard
