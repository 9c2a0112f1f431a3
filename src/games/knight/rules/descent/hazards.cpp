#include "games/knight/rules/descent/hazards.hpp"

#include "games/knight/rules/blows.hpp"
#include "games/knight/rules/descent/notes.hpp"
#include "games/knight/rules/descent/wounds.hpp"

namespace clew::knight::descent {
namespace {

constexpr Ticks roll_ticks_per_tile = 5;
constexpr int32_t burst_wounds = 2;

}  // namespace

void light_fuse(const Figures& figures, State& state, Tile tile, std::optional<Direction> away, bool is_bombardier,
                Events& events) {
  Body body{tile, away.value_or(Direction::north), centre_of(tile)};
  int32_t rolled = 0;
  while (away && rolled < roll_tiles && is_free(state, step(tile, *away, rolled + 1))) ++rolled;
  if (rolled > 0) body.move_to(step(tile, body.facing, rolled), rolled * roll_ticks_per_tile);
  state.descent->fuses.push_back({body, {0, figures.fuse_ticks}, is_bombardier});
  events.emplace_back(FuseLit{tile.x, tile.y});
}

bool disturb(const Figures& figures, State& state, Tile tile, std::optional<Direction> away, Events& events) {
  Floor& floor = state.floor;
  const Ground ground = floor.ground_at(tile);
  if (ground != Ground::puffball && ground != Ground::cracked_wall && ground != Ground::web) return false;
  (*floor.ground)[tile] = Ground::plain;
  floor.walls[tile] = maze::Block::floor;
  if (ground == Ground::puffball) {
    light_fuse(figures, state, tile, away, false, events);
  } else {
    events.emplace_back(Cleared{ground, tile.x, tile.y});
  }
  return true;
}

void burst(const Tuning& tuning, State& state, Tile centre, const Enemy* spared, Events& events) {
  Run& run = *state.descent;
  const maze::Area blast = maze::Area::around(centre, 1);
  events.emplace_back(Burst{centre.x, centre.y});
  const int32_t kills_before = run.kills;
  for (Enemy& enemy : state.floor.enemies) {
    if (&enemy != spared && blast.contains(enemy.body.tile))
      wound(tuning, state, enemy, burst_wounds, Cause::burst, events);
  }
  if (run.kills - kills_before >= 3) note_feat(run, Feat::three_at_once, events);
  if (run.kills - kills_before >= 5) note_feat(run, Feat::five_at_once, events);
  for (const Tile tile : blast) disturb(*tuning.descent, state, tile, std::nullopt, events);
  const Tile knight = state.knight.body.tile;
  if (blast.contains(knight) && !run.wears(Charm::veil))
    strike_knight(tuning, state, Attacker::burst, direction_to(centre, knight), events);
}

void burn_fuses(const Tuning& tuning, State& state, Events& events) {
  std::vector<Fuse>& fuses = state.descent->fuses;
  std::vector<Tile> due;
  for (Fuse& fuse : fuses) {
    fuse.body.slide.advance();
    if (fuse.timer.advance()) due.push_back(fuse.body.tile);
  }
  std::erase_if(fuses, [](const Fuse& it) { return !it.timer.running(); });
  for (const Tile tile : due) burst(tuning, state, tile, nullptr, events);
}

void tread(const Tuning& tuning, State& state, Events& events) {
  Knight& knight = state.knight;
  Run& run = *state.descent;
  const Ground ground = state.floor.ground_at(knight.body.tile);
  if (run.wears(Charm::stilts)) return;
  if (ground == Ground::thorns && !knight.shield)
    strike_knight(tuning, state, Attacker::thorns, opposite(knight.body.facing), events);
  if (ground != Ground::web) return;
  (*state.floor.ground)[knight.body.tile] = Ground::plain;
  run.stuck = tuning.descent->stuck_ticks;
  knight.shield = false;
  knight.action = KnightAction::rooted;
  knight.busy = {0, run.stuck};
  events.emplace_back(Webbed{});
}

}  // namespace clew::knight::descent
