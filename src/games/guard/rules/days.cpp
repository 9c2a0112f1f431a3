#include "games/guard/rules/days.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/scoring.hpp"

namespace clew::guard {

void dawn(const Config& config, State& state) {
  const Labyrinth& maze = config.maze_of(state.level);
  const Tuning& tuning = config.tuning;
  // A day that is tried again brings other admirers and other grapes.
  const Seed attempt = Random::stream(config.seed, "attempt", state.retries).bits();
  state.lost.reset();
  state.day = {.walls = maze.walls,
               .broken = state.unmended,
               .minotaur = {.position = centre_of(maze.start()),
                            .breath = tuning.minotaur.breaths * tuning.minotaur.breath_ticks},
               .refusal = tuning.day.refusal_ticks * refusal_parts,
               .chalk = maze::Grid<Chalk>::like(maze.walls),
               .random = Random::stream(attempt, "play", state.level)};
  for (const Tile gap : state.unmended) state.day.walls[gap] = maze::Block::floor;
  Events none;
  Turn turn{config, tuning, maze, state.level, state.day, none};
  lay_table(turn);
}

void pass_night(const Config& config, State& state) {
  const Tile shift = config.maze_of(state.level + 1).centre() - config.maze_of(state.level).centre();
  state.banked = score_of(state);
  state.unmended = state.day.broken;
  state.day.random.shuffle(state.unmended);
  state.unmended.resize(state.unmended.size() / 2);
  for (Tile& gap : state.unmended) gap = gap + shift;
  ++state.level;
  dawn(config, state);
}

}  // namespace clew::guard
