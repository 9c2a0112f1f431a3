#include "games/guard/bot/crowds.hpp"

namespace clew::guard {

bool is_worth_a_roar(const Tactics& tactics, const Labyrinth& maze, const Percept& seen, Point at, Fixed reach) {
  if (!maze.in_court(maze::tile_at(at))) return true;
  const Fixed soon = reach + (tactics.forecasts ? 3_fx : 2_fx);
  int32_t near = 0;
  int32_t coming = 0;
  for (const SeenAdmirer& admirer : seen.admirers) {
    if (admirer.kneeling) return true;
    if (within(admirer.position, at, reach))
      ++near;
    else if (within(admirer.position, at, soon) && maze.in_precinct(maze::tile_at(admirer.position)))
      ++coming;
  }
  return coming == 0 || (!tactics.forecasts && near > coming);
}

}  // namespace clew::guard
