#include "games/guard/rules/staging.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/drawn_maze.hpp"
#include "games/guard/rules/routes.hpp"
#include "games/guard/rules/siege/works.hpp"
#include "games/guard/rules/wayfinding.hpp"

namespace clew::guard {
namespace {

constexpr size_t most_callers = 100;

bool is_gate(const Labyrinth& maze, Tile tile) { return std::ranges::count(maze.gates, tile) > 0; }

void add_story_piece(Staging& staging, const sim::Piece& piece, const Labyrinth& maze) {
  if (const std::optional<Kind> kind = from_name<Kind>(piece.kind)) {
    if (maze.from_her[tile_of(piece)] == maze::unreachable) throw piece.fault("has no way to Ariadne");
    if (staging.admirers.size() == most_callers)
      throw piece.fault(fmt::format("is past the limit of {} admirers", most_callers));
    staging.admirers.push_back({*kind, tile_of(piece)});
  } else if (piece.kind == "pit" || piece.kind == "snare") {
    (piece.kind == "pit" ? staging.pits : staging.snares).push_back(tile_of(piece));
  } else if (!is_part_of_maze(piece)) {
    throw piece.fault("is no piece of this mode");
  }
}

void add_siege_piece(Staging& staging, const sim::Piece& piece, const siege::Siege& ground) {
  const Tile tile = tile_of(piece);
  if (const std::optional<siege::Leader> leader = from_name<siege::Leader>(piece.kind)) {
    if (!is_gate(ground.maze, tile)) throw piece.fault("must stand in a gate, which is a gap in the outer wall");
    staging.leaders.push_back({*leader, tile});
  } else if (piece.kind == "pit") {
    if (job_at(ground, tile) != siege::Job::dig)
      throw piece.fault("must be in an even column and an even row, clear of the court's wall");
    staging.pits.push_back(tile);
  } else if (piece.kind == "vine") {
    if (job_at(ground, tile) != siege::Job::plant)
      throw piece.fault(
          "must be in an odd column and an odd row, clear of the court's wall, with floor to its south-east");
    staging.vines.push_back(tile);
  } else if (!is_part_of_maze(piece) || piece.kind.ends_with("_door")) {
    throw piece.fault("is no piece of this mode");
  }
}

void add_kit(Staging& staging, const std::string& id, Mode mode) {
  const std::optional<siege::Gift> gift = from_name<siege::Gift>(id);
  require(mode == Mode::siege ? gift || id == "evening" : id == "spade", "this mode has no kit " + in_quotes(id));
  if (gift && std::ranges::count(staging.gifts, *gift) == 0) staging.gifts.push_back(*gift);
  staging.evening = staging.evening || id == "evening";
  staging.spade = staging.spade || id == "spade";
}

}  // namespace

Staging staging_of(const sim::Trial& trial, Mode mode, const Labyrinth& maze) {
  require(mode != Mode::hardship || !maze.springs.empty(), "in Hardship it needs a spring");
  Staging staging;
  const siege::Siege ground{.maze = maze};
  for (const sim::Piece& piece : trial.pieces)
    mode == Mode::siege ? add_siege_piece(staging, piece, ground) : add_story_piece(staging, piece, maze);
  for (const std::string& id : trial.kit) add_kit(staging, id, mode);
  return staging;
}

void set_stage(Turn& turn, const Staging& staging) {
  for (const Tile tile : staging.pits) turn.day.traps.push_back({.tile = tile, .by = Side::player});
  for (const Tile tile : staging.snares) turn.day.traps.push_back({.tile = tile, .by = Side::admirer});
  for (const auto& [kind, tile] : staging.admirers) {
    if (is_gate(turn.maze, tile)) continue;
    // They count as the first of the day's guests.
    turn.day.guests.value.insert(turn.day.guests.value.begin(), Guest{.kind = kind});
    admit(turn, kind, 0, 0, turn.day.random.below(look_count));
    Admirer& admirer = turn.day.admirers.back();
    admirer.tile = admirer.next = tile;
    admirer.closest = turn.maze.from_her[tile];
    if (kind != Kind::explorer) follow(admirer, ways_to_doors(turn.maze, turn.day.walls, tile).front());
  }
}

void set_stage(siege::Siege& siege, const Staging& staging) {
  siege.pits = staging.pits;
  siege.vines = staging.vines;
  siege.gifts = staging.gifts;
  if (staging.evening) siege.phase = siege::Phase::plan;
}

}  // namespace clew::guard
