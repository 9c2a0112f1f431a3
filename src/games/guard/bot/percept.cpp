#include "games/guard/bot/percept.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/refusal.hpp"

namespace clew::guard {

Percept look(const Config& config, const State& state, bool all_seeing, sim::Seat seat) {
  const Day& day = state.day;
  const Labyrinth& maze = maze_of(config, state);
  const Point eye = state.position_of(seat);
  const maze::Area view = in_view_of(maze::tile_at(eye));
  const bool is_phaedra = seat == sisters::phaedra_seat;
  Percept seen{.valid = true,
               .until_dusk = until_dusk(config, state),
               .refusal = refusal_ticks(day),
               .needs = day.needs,
               .fruit = {day.crops[0].lying, day.crops[1].lying},
               .partner = state.position_of(sim::other_seat(seat))};
  seen.admirers.reserve(day.admirers.size());
  for (const Admirer& admirer : day.admirers) {
    if (admirer.is_scared() || admirer.doing == Doing::underground) continue;
    const Point position = admirer.position();
    if (is_hidden(maze, admirer) && !all_seeing && !state.has(siege::Gift::bell) &&
        !within(position, eye, hider_shows_within))
      continue;
    seen.admirers.push_back(
        {position, admirer.kind, admirer.doing == Doing::kneeling, admirer.doing == Doing::trapped});
    seen.admirers.back().drummed = admirer.march && state.siege->habit_of(*admirer.march) == siege::Leader::drummer;
    seen.admirers.back().following = admirer.follows_phaedra();
    seen.admirers.back().wise = admirer.knows_phaedra() && (all_seeing || view.contains(admirer.tile));
    if (all_seeing && !admirer.way.empty()) seen.admirers.back().steps_left = static_cast<int32_t>(admirer.way.size());
  }
  for (const Trap& trap : day.traps) {
    if (trap.by == Side::player) seen.pits.push_back(trap.tile);
    if ((state.siege || is_phaedra) && trap.by == Side::player) continue;
    if (trap.holding == 0 && (all_seeing || view.contains(trap.tile))) seen.traps.push_back(trap.tile);
  }
  if (config.trial)
    std::ranges::copy_if(maze.cracks, std::back_inserter(seen.cracks),
                         [&](Tile it) { return !is_open(day.walls, it); });
  return seen;
}

}  // namespace clew::guard
