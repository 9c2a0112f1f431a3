#include "games/guard/rules/traps.hpp"

#include "games/guard/rules/routes.hpp"

namespace clew::guard {

bool can_set_trap(const Turn& turn, Tile tile) {
  const auto opens_here = [&](const Passage& passage) { return std::ranges::count(passage.mouths, tile) > 0; };
  return turn.config.has_traps(turn.level) && !turn.maze.in_court(tile) &&
         std::ranges::count(turn.maze.springs, tile) + std::ranges::count(turn.day.traps, tile, &Trap::tile) == 0 &&
         std::ranges::none_of(turn.maze.passages, opens_here);
}

int32_t count_traps(const Day& day, Side by) {
  return static_cast<int32_t>(
      std::ranges::count_if(day.traps, [&](const Trap& it) { return it.by == by && it.holding == 0; }));
}

void set_trap(Turn& turn, Tile tile, Side by) {
  std::vector<Trap>& traps = turn.day.traps;
  const auto was_dug_today = [&](const Trap& it) {
    return it.by == Side::player && it.holding == 0 &&
           (turn.siege == nullptr || std::ranges::count(turn.siege->pits, it.tile) == 0);
  };
  if (by == Side::player && std::ranges::count_if(traps, was_dug_today) >= turn.tuning.traps.pits)
    traps.erase(std::ranges::find_if(traps, was_dug_today));
  traps.push_back({.tile = tile, .by = by});
  turn.events.emplace_back(TrapSet{by, tile.x, tile.y});
}

Ticks spring_trap(Turn& turn, Tile tile, Side who) {
  const auto trap = std::ranges::find(turn.day.traps, tile, &Trap::tile);
  if (trap == turn.day.traps.end() || trap->holding > 0 || (who == Side::player && !trap->armed)) return 0;
  // In Siege he steps round his own pits.
  if (turn.siege != nullptr && who == Side::player && trap->by == who) return 0;
  const TrapTuning& tuning = turn.tuning.traps;
  const Ticks for_admirer = trap->by == Side::player ? tuning.pit_ticks : tuning.snare_ticks;
  trap->holding = who == Side::player ? tuning.minotaur_ticks.value : for_admirer;
  turn.events.emplace_back(Trapped{who, trap->by, tile.x, tile.y});
  return trap->holding;
}

bool is_worth_a_snare(const Turn& turn, Tile tile) {
  return turn.config.snares_lie_on_his_trail ? std::ranges::count(turn.day.trail.value, tile) > 0 : is_waypoint(tile);
}

void leave_trail(Turn& turn) {
  std::vector<Tile>& trail = turn.day.trail.value;
  const Tile here = maze::tile_at(turn.day.minotaur.position);
  if (turn.maze.in_court(here) || (!trail.empty() && trail.back() == here)) return;
  trail.push_back(here);
  if (std::ssize(trail) > turn.tuning.traps.trail_blocks) trail.erase(trail.begin());
}

bool has_snare(const Day& day, Tile tile) {
  return std::ranges::any_of(day.traps, [&](const Trap& it) { return it.tile == tile && it.by == Side::admirer; });
}

void age_traps(Day& day) {
  for (auto trap = day.traps.begin(); trap != day.traps.end();) {
    trap->armed = trap->armed || maze::tile_at(day.minotaur.position) != trap->tile;
    trap = count_down(trap->holding) ? day.traps.erase(trap) : trap + 1;
  }
}

}  // namespace clew::guard
