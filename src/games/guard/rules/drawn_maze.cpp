#include "games/guard/rules/drawn_maze.hpp"

#include <fmt/core.h>

#include "games/guard/rules/masonry.hpp"
#include "games/guard/rules/routes.hpp"

namespace clew::guard {
namespace {

using Pieces = std::vector<sim::Piece>;

CLEW_ENUM(Fixture, ariadne, grapes, crack, statue, spring, first_door, second_door, third_door)

Pieces all_of_kind(Pieces pieces, Fixture fixture) {
  std::erase_if(pieces, [&](const sim::Piece& it) { return it.kind != name_of(fixture); });
  return pieces;
}

Tile find_pagoda(const maze::Walls& walls, const Pieces& pieces) {
  const Pieces sisters = all_of_kind(pieces, Fixture::ariadne);
  require(!sisters.empty(), "it needs Ariadne, round whom a court of seven blocks by seven is cleared");
  if (sisters.size() > 1) throw sisters[1].fault("is one too many: there is only one Ariadne");
  if (!walls.area().grown(-court_reach - 1).contains(tile_of(sisters[0])))
    throw sisters[0].fault("needs four blocks on every side, for her court and its wall");
  return tile_of(sisters[0]);
}

void raise_pieces(Labyrinth& maze, const Pieces& pieces) {
  for (const sim::Piece& piece : pieces) {
    const Tile tile = tile_of(piece);
    const std::optional<Fixture> fixture = from_name<Fixture>(piece.kind);
    if (fixture != Fixture::ariadne && maze.in_court(tile)) throw piece.fault("is in Ariadne's court");
    if (fixture == Fixture::crack || fixture == Fixture::statue || piece.kind == "vine")
      maze.walls[tile] = maze::Block::wall;
    if (fixture == Fixture::crack) maze.cracks.push_back(tile);
    if (fixture == Fixture::spring) maze.springs.push_back(tile);
    if (fixture == Fixture::grapes) maze.drawn->vineyards.push_back(tile);
    if (fixture != Fixture::statue) continue;
    const size_t count = maze.landmarks.size();
    const auto& emblems = every<Emblem>;
    maze.landmarks.push_back({tile, emblems[count % emblems.size()], static_cast<int32_t>(count / emblems.size())});
  }
}

bool is_sound_wall(const Labyrinth& maze, Tile tile) {
  return maze.walls.contains(tile) && !is_open(maze.walls, tile) && std::ranges::count(maze.cracks, tile) == 0;
}

void check_crack(const Labyrinth& maze, const sim::Piece& crack) {
  const Tile tile = tile_of(crack);
  const auto leads = [&](Direction way) {
    return is_open(maze.walls, step(tile, way)) && is_open(maze.walls, step(tile, opposite(way))) &&
           is_sound_wall(maze, step(tile, turned(way, 1))) && is_sound_wall(maze, step(tile, turned(way, 3)));
  };
  if (maze.in_precinct(tile)) throw crack.fault("is in the wall of the court, which cannot be broken");
  if (!leads(Direction::east) && !leads(Direction::south))
    throw crack.fault("needs floor before and behind it, and wall to either side");
}

void find_gates(Labyrinth& maze) {
  const maze::Distances from_her = maze::distances_from(maze.walls, maze.centre());
  std::vector<Tile> gates = open_tiles(maze.walls);
  std::erase_if(gates, [&](Tile tile) { return maze.walls.area().grown(-1).contains(tile); });
  require(!gates.empty(), "it needs a gate, which is a gap in the outer wall");
  const auto on_side = [&](Tile gate) { return maze.side_of(gate); };
  for (const Tile gate : gates) {
    if (std::ranges::count(gates, on_side(gate), on_side) > 1)
      throw Error(fmt::format("the {} wall has more than one gap, and a wall takes one gate", name_of(on_side(gate))),
                  gate.y + 1);
    if (from_her[gate] == maze::unreachable)
      throw Error(fmt::format("the {} gate has no way to Ariadne", name_of(on_side(gate))), gate.y + 1);
  }
  size_t repeated = 0;
  for (const Direction side : maze::directions) {
    const auto own = std::ranges::find(gates, side, on_side);
    maze.gates[index_of(side)] = own != gates.end() ? *own : gates[repeated++ % gates.size()];
  }
}

void join_doors(Labyrinth& maze, const Pieces& ends) {
  if (ends.empty()) return;
  if (ends.size() != 2) throw ends.back().fault("must be one of a pair");
  for (const sim::Piece& end : ends) {
    if (maze.in_precinct(tile_of(end)) || !is_sound_wall(maze, step(tile_of(end), Direction::north)))
      throw end.fault("needs a wall to its north, and to keep out of the court's doors");
  }
  Passage passage{{tile_of(ends[0]), tile_of(ends[1])}};
  const auto steps = [&](Tile tile) {
    return maze.from_her[tile] == maze::unreachable ? INT32_MAX : maze.from_her[tile];
  };
  if (steps(passage.mouths[0]) < steps(passage.mouths[1])) std::ranges::reverse(passage.mouths);
  if (maze.from_her[passage.mouths[1]] == maze::unreachable)
    throw ends[0].fault("and its pair are both walled off from Ariadne");
  maze.passages.push_back(passage);
}

}  // namespace

bool is_part_of_maze(const sim::Piece& piece) { return from_name<Fixture>(piece.kind).has_value(); }

Labyrinth drawn_labyrinth(const std::vector<std::string>& rows, const Pieces& pieces) {
  const maze::Layout layout = maze::from_rows(rows);
  Labyrinth maze{.walls = layout.walls, .drawn = Drawn{.pagoda = find_pagoda(layout.walls, pieces)}};
  maze.drawn->start = layout.start && !maze.in_pagoda(*layout.start) ? *layout.start : maze.start();
  clear_court(maze);
  raise_pieces(maze, pieces);
  for (const sim::Piece& crack : all_of_kind(pieces, Fixture::crack)) check_crack(maze, crack);
  find_gates(maze);
  plan_routes(maze);
  for (const Fixture door : {Fixture::first_door, Fixture::second_door, Fixture::third_door})
    join_doors(maze, all_of_kind(pieces, door));
  return maze;
}

}  // namespace clew::guard
