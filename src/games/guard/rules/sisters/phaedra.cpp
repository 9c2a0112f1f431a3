#include "games/guard/rules/sisters/phaedra.hpp"

#include "games/guard/rules/footing.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/traps.hpp"
#include "maze/sliding.hpp"

namespace clew::guard::sisters {
namespace {

constexpr Fixed phaedra_radius = 0.3_fx;
constexpr Fixed squeezing_pace = 0.5_fx;
constexpr Fixed veiled_pace = 0.75_fx;

void glide(Turn& turn, Point move) {
  Point& at = turn.sisters->phaedra.position;
  const Tile from = maze::tile_at(at);
  const auto blocks = [&](Tile tile) { return !lets_her_by(turn.maze, turn.day.walls, tile); };
  at = maze::slide(at, move + nudge(at, move, blocks), phaedra_radius, blocks);
  const Tile to = maze::tile_at(at);
  if (to != from && !is_open(turn.day.walls, to)) turn.events.emplace_back(Slipped{to.x, to.y});
}

/// She is too light for her brother's pits.
void step_in_snare(Turn& turn) {
  Phaedra& her = turn.sisters->phaedra;
  const Tile here = maze::tile_at(her.position);
  const auto trap = std::ranges::find(turn.day.traps, here, &Trap::tile);
  if (trap == turn.day.traps.end() || trap->by != Side::admirer || trap->holding > 0) return;
  if (!within(her.position, centre_of(here), trap_radius)) return;
  her.position = centre_of(here);
  her.gait = Gait::snared;
  her.busy = trap->holding = turn.tuning.traps.minotaur_ticks;
  turn.events.emplace_back(Snared{here.x, here.y});
}

void run(Turn& turn, Point way) {
  const Phaedra& her = turn.sisters->phaedra;
  const bool squeezes = !is_open(turn.day.walls, maze::tile_at(her.position));
  const Fixed pace = squeezes ? squeezing_pace : her.veiled ? veiled_pace : 1_fx;
  if (way != Point{}) glide(turn, way * (turn.tuning.sisters->speed * pace / ticks_per_second));
  step_in_snare(turn);
}

void read_buttons(Phaedra& her, sim::Buttons buttons) {
  for (Ticks* timer : {&her.call, &her.call_wait, &her.skip_wait, &her.call_kept, &her.skip_kept}) count_down(*timer);
  const sim::Buttons pressed = buttons.newly(std::exchange(her.held, buttons));
  if (pressed.has(sim::Button::action)) her.call_kept = keep_press_ticks;
  if (pressed.has(sim::Button::alt)) her.skip_kept = keep_press_ticks;
}

void call(Turn& turn) {
  Phaedra& her = turn.sisters->phaedra;
  her.call_kept = 0;
  her.call = call_ticks;
  her.call_wait = turn.tuning.sisters->call_every_ticks;
  ++turn.sisters->deeds.calls;
  turn.events.emplace_back(Called{});
}

void skip(Turn& turn) {
  Phaedra& her = turn.sisters->phaedra;
  her.skip_kept = 0;
  her.skip_wait = turn.tuning.sisters->skip_every_ticks;
  her.gait = Gait::skipping;
  her.busy = skip_ticks;
  turn.events.emplace_back(Skipped{});
}

}  // namespace

Phaedra wake_phaedra(const Labyrinth& maze) { return {.position = centre_of(maze.start() + Tile{2, 0})}; }

void move_phaedra(Turn& turn, const sim::Input& input) {
  Phaedra& her = turn.sisters->phaedra;
  read_buttons(her, input.buttons);
  if (her.call_kept > 0 && her.call_wait == 0) call(turn);
  her.veiled = her.held.has(sim::Button::use) && her.call == 0;

  const Point way = sim::movement(input);
  if (her.gait == Gait::free) {
    if (way != Point{}) her.facing = with_length(way, 1_fx);
    if (her.skip_kept > 0 && her.skip_wait == 0) skip(turn);
  }
  if (her.gait == Gait::free) return run(turn, way);
  if (her.gait == Gait::skipping) glide(turn, her.facing * (turn.tuning.sisters->skip_length / skip_ticks));
  count_down(her.busy);
  if (her.busy == 0) her.gait = Gait::free;
}

bool lets_her_by(const Labyrinth& maze, const maze::Walls& walls, Tile tile) {
  return (is_open(walls, tile) && !maze.in_pagoda(tile)) || is_cracked(maze, walls, tile);
}

}  // namespace clew::guard::sisters
