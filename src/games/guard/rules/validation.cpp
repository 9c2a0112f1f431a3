// Checks a state from a save before it is stepped or drawn.
#include "core/error.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/rules.hpp"
#include "games/guard/rules/siege/siege.hpp"
#include "games/guard/rules/sisters/reports.hpp"

namespace clew::guard {
namespace {

constexpr int32_t most_days = 10'000;
constexpr int32_t most_points = 500'000'000;
constexpr size_t most_things = 512;
constexpr Ticks longest_wait = 7200;

bool up_to(int32_t value, int32_t most) { return value >= 0 && value <= most; }

void validate_gaps(const Labyrinth& maze, const std::vector<Tile>& gaps) {
  for (const Tile gap : gaps) {
    require(std::ranges::count(maze.cracks, gap) == 1 && std::ranges::count(gaps, gap) == 1,
            "a wall without cracks is broken");
  }
}

void validate_ground(const Labyrinth& maze, const Day& day) {
  validate_gaps(maze, day.broken);
  maze::Walls walls = maze.walls;
  for (const Tile gap : day.broken) walls[gap] = maze::Block::floor;
  require(day.walls == walls, "the maze is not the one that its seed makes");
  require(day.chalk.area() == walls.area() && day.chalk.is_sound(std::max(walls.width, walls.height)),
          "the chalk does not fit the maze");
  for (const Tile tile : walls.area()) {
    for (const Direction direction : maze::directions) {
      require(!day.chalk[tile].leads(direction) || is_open(walls, step(tile, direction)), "chalk leads into a wall");
    }
  }
  require(day.springs.size() == maze.springs.size() && day.traps.size() <= most_things &&
              day.trail.value.size() <= most_things,
          "the maze holds too much");
  for (const Ticks wait : day.springs) require(up_to(wait, longest_wait), "a spring is out of range");
  for (const Trap& trap : day.traps) {
    require(is_open(walls, trap.tile) && up_to(trap.holding, longest_wait), "a trap is out of range");
  }
  for (const Crop& crop : day.crops) {
    require(crop.lying.size() <= most_things && up_to(crop.ripening, longest_wait), "the fruit is out of range");
    for (const Tile tile : crop.lying) require(is_open(walls, tile), "fruit lies in a wall");
  }
}

void validate_minotaur(const Labyrinth& maze, const Day& day) {
  const Minotaur& him = day.minotaur;
  const Tile tile = maze::tile_at(him.position);
  require(is_open(day.walls, tile) && !maze.in_pagoda(tile) && within(him.facing, {}, 1.01_fx),
          "the Minotaur is in a wall");
  for (const Ticks timer : {him.busy, him.breath, him.dash_wait, him.dig_wait, him.leaning + passage_ticks, him.kept[0],
                            him.kept[1], him.kept[2]}) {
    require(up_to(timer, longest_wait), "one of the Minotaur's timers is out of range");
  }
  require(up_to(him.roar, roar_ticks), "the roar is out of range");
}

/// Whoever follows a route has an unbroken one that ends in the court.
void validate_way(const Labyrinth& maze, const Day& day, const Admirer& admirer) {
  Tile last = admirer.next;
  for (auto tile = admirer.way.rbegin(); tile != admirer.way.rend(); last = *tile++) {
    require(is_open(day.walls, *tile) && manhattan(last, *tile) == 1, "an admirer's route is broken");
    require(!maze.in_court(last) || maze.in_court(*tile), "an admirer's route leaves the court");
  }
  require(!admirer.caught_fleeing.value || admirer.doing == Doing::trapped, "an admirer is caught and not trapped");
  if (admirer.is_scared() || admirer.follows_phaedra()) return;
  require(admirer.kind == Kind::explorer || maze.in_court(last), "an admirer's route stops short");
  require(maze.in_court(admirer.tile)
              ? maze.in_court(admirer.next)
              : !admirer.spot && admirer.doing != Doing::waiting && admirer.doing != Doing::kneeling,
          "an admirer is out of place");
}

void validate_admirer(const Labyrinth& maze, const Day& day, const Admirer& admirer) {
  require(is_open(day.walls, admirer.tile) && is_open(day.walls, admirer.next) &&
              manhattan(admirer.tile, admirer.next) <= 1 && up_to(admirer.progress.raw, Fixed::one),
          "an admirer is in a wall");
  require(admirer.id >= 0 && up_to(admirer.look, look_count - 1) && up_to(admirer.spot.value_or(0), spot_count - 1) &&
              up_to(admirer.busy, longest_wait) && up_to(admirer.closest, longest_wait),
          "an admirer is out of range");
  validate_gaps(maze, admirer.gaps_met);
  validate_way(maze, day, admirer);
}

}  // namespace

void Rules::validate(const Config& config, const State& state) {
  const Day& day = state.day;
  require(state.level >= 1 && state.level <= config.last_day().value_or(most_days), "there is no such day");
  require(state.finished == (day.ledger.won && state.level == config.last_day()), "the story ends on the wrong day");
  require(up_to(day.clock, config.tuning.day.ticks), "the clock is out of range");
  require(up_to(day.refusal, config.tuning.day.refusal_ticks * refusal_parts), "the refusal timer is out of range");
  for (const int32_t sum :
       {state.banked, state.retries, day.ledger.scared, day.ledger.scare_points, day.ledger.praise}) {
    require(up_to(sum, most_points), "the score is out of range");
  }
  for (const Need need : every<Need>) {
    require(up_to(day.needs[index_of(need)], full_portions * portion_ticks(config.tuning.needs, need)),
            "a need is out of range");
  }
  require(state.siege.has_value() == is_siege(config.mode) && state.sisters.has_value() == is_for_two(config.mode),
          "the save is of another mode");
  if (state.siege) siege::validate_siege(config, state);
  const Labyrinth& maze = maze_of(config, state);
  validate_gaps(maze, state.unmended);
  validate_ground(maze, day);
  validate_minotaur(maze, day);
  if (state.sisters) sisters::validate_sisters(config, state);
  require(day.admirers.size() <= most_things && up_to(day.entered, most_points), "there are too many admirers");
  require(up_to(day.gate, gate_count - 1), "there is no such gate");
  for (const Guest& guest : day.guests.value)
    require(up_to(guest.gate, gate_count - 1) && up_to(guest.route, routes_per_gate - 1), "there is no such route");
  for (const int32_t verse : state.verses.value) require(up_to(verse, verse_count - 1), "there is no such verse");
  for (const Admirer& admirer : day.admirers) {
    require(state.siege || !admirer.march, "there are no processions in this mode");
    require(state.sisters || !admirer.lure, "there is no Phaedra in this mode");
    validate_admirer(maze, day, admirer);
  }
}

}  // namespace clew::guard
