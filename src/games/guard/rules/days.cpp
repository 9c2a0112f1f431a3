#include "games/guard/rules/days.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/parties.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/scoring.hpp"
#include "games/guard/rules/siege/siege.hpp"
#include "games/guard/rules/sisters/phaedra.hpp"
#include "games/guard/rules/staging.hpp"

namespace clew::guard {

void dawn(const Config& config, State& state) {
  const Labyrinth& maze = maze_of(config, state);
  const Tuning& tuning = config.tuning;
  // A day that is tried again brings other admirers and other grapes.
  const Seed attempt = Random::stream(config.seed, "attempt", state.retries).bits();
  state.lost.reset();
  state.day = {.walls = maze.walls,
               .broken = state.unmended,
               .minotaur = {.position = centre_of(maze.drawn ? maze.drawn->start : maze.start()),
                            .breath = tuning.minotaur.breaths * tuning.minotaur.breath_ticks},
               .refusal = tuning.day.refusal_ticks * refusal_parts,
               .chalk = maze::Grid<Chalk>::like(maze.walls),
               .random = Random::stream(attempt, "play", state.level)};
  for (const Tile gap : state.unmended) state.day.walls[gap] = maze::Block::floor;
  if (state.sisters) state.sisters->phaedra = sisters::wake_phaedra(maze);
  Events none;
  Turn turn = turn_of(config, state, none);
  lay_table(turn);
  if (state.siege)
    siege::prepare_day(turn);
  else if (config.parties_arrive_together)
    state.day.guests.value = invite_guests(turn);
  if (config.trial && !state.siege) set_stage(turn, *config.trial);
}

State first_dawn(const Config& config, int32_t level) {
  State state{.level = level};
  if (is_for_two(config.mode)) state.sisters = sisters::Sisters{};
  if (is_siege(config.mode)) state.siege = siege::Siege{.maze = config.maze_of(level)};
  if (config.trial && state.siege) set_stage(*state.siege, *config.trial);
  dawn(config, state);
  return state;
}

void pass_night(const Config& config, State& state) {
  const Tile shift = config.maze_of(state.level + 1).centre() - config.maze_of(state.level).centre();
  state.banked = score_of(state);
  state.unmended = state.day.broken;
  state.day.random.shuffle(state.unmended);
  state.unmended.resize(state.siege ? 0 : state.unmended.size() / 2);
  if (state.siege) state.siege->phase = siege::Phase::plan;
  for (Tile& gap : state.unmended) gap = gap + shift;
  ++state.level;
  dawn(config, state);
}

}  // namespace clew::guard
