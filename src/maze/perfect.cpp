#include "maze/perfect.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "maze/chambers.hpp"
#include "maze/disjoint_sets.hpp"
#include "maze/rooms.hpp"

namespace clew::maze {
namespace {

/// Removes one in constant time, by moving the last into its place.
Tile take_at(std::vector<Tile>& tiles, size_t index) {
  const Tile taken = std::exchange(tiles[index], tiles.back());
  tiles.pop_back();
  return taken;
}

size_t random_index(const std::vector<Tile>& tiles, Random& random) {
  return random.below(static_cast<int32_t>(tiles.size()));
}

/// One of Eller's rows. `sets` says which of its chambers are joined through the rows above; returns the same for the
/// next row.
DisjointSets carve_row(Walls& walls, int32_t row, DisjointSets sets, Random& random) {
  const int32_t columns = walls.width / 2;
  const bool last = row == walls.height / 2 - 1;
  for (int32_t column = 0; column < columns; ++column) {
    walls[chamber_at(column, row)] = Block::floor;
    if (column > 0 && (last || random.chance(1, 2)) && sets.join(column - 1, column)) {
      join_chambers(walls, chamber_at(column, row), Direction::west);
    }
  }
  if (last) return sets;

  // The first of each set, in random order, must lead down. The others may.
  constexpr int32_t none = -1;
  std::vector<int32_t> first_down(columns, none);
  std::vector<int32_t> order(columns);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  DisjointSets below(columns);
  for (const int32_t column : order) {
    int32_t& first = first_down[sets.find(column)];
    if (first != none && !random.chance(1, 3)) continue;
    if (first == none) first = column;
    below.join(first, column);
    join_chambers(walls, chamber_at(column, row), Direction::south);
  }
  return below;
}

constexpr Tile mirrored(Tile tile) { return {tile.y, tile.x}; }
constexpr Area mirrored(const Area& area) { return {area.y, area.x, area.h, area.w}; }

}  // namespace

Walls carve_prim(int32_t width, int32_t height, Random& random) {
  Walls walls = Walls::filled(width, height, Block::wall);
  std::vector<bool> listed(walls.cells.size() / 4);
  std::vector<Tile> frontier;
  const auto list = [&](Tile chamber) {
    auto seen = listed[static_cast<size_t>(chamber.y / 2) * (width / 2) + chamber.x / 2];
    if (!seen) frontier.push_back(chamber);
    seen = true;
  };
  list(random_chamber(walls, random));
  while (!frontier.empty()) {
    const Tile here = take_at(frontier, random_index(frontier, random));
    walls[here] = Block::floor;
    const auto in = pick_neighbour(walls, here, random, [&](Tile next, Direction) { return is_open(walls, next); });
    if (in) join_chambers(walls, here, *in);
    for (const Direction direction : directions) {
      if (walls.contains(step(here, direction, 2))) list(step(here, direction, 2));
    }
  }
  return walls;
}

Walls carve_kruskal(int32_t width, int32_t height, Random& random) {
  const int32_t columns = width / 2;
  const int32_t chambers = columns * (height / 2);
  // A partition is twice its chamber's number, plus one for the south side or nothing for the east.
  std::vector<int32_t> order;
  order.reserve(2 * static_cast<size_t>(chambers));
  for (int32_t chamber = 0; chamber < chambers; ++chamber) {
    if (chamber % columns != columns - 1) order.push_back(2 * chamber);
    if (chamber + columns < chambers) order.push_back(2 * chamber + 1);
  }
  random.shuffle(order);

  Walls walls = Walls::filled(width, height, Block::wall);
  walls[chamber_at(0, 0)] = Block::floor;
  DisjointSets sets(chambers);
  for (const int32_t partition : order) {
    const int32_t chamber = partition / 2;
    const bool south = partition % 2 == 1;
    if (!sets.join(chamber, chamber + (south ? columns : 1))) continue;
    join_chambers(walls, chamber_at(chamber % columns, chamber / columns), south ? Direction::south : Direction::east);
  }
  return walls;
}

Walls carve_wilson(int32_t width, int32_t height, Random& random) {
  Walls walls = Walls::filled(width, height, Block::wall);
  // Any first chamber gives the same odds, and walks find the middle soonest.
  walls[chamber_at(width / 4, height / 4)] = Block::floor;
  // Keeping only the last way out of each chamber is what erases a walk's loops.
  auto way_out = Grid<Direction>::filled(width / 2, height / 2);
  for (const Tile first : way_out.area()) {
    for (Tile at = first; !is_open(walls, chamber_at(at.x, at.y));) {
      way_out[at] = random.pick(directions);
      if (const Tile next = step(at, way_out[at]); way_out.contains(next)) at = next;
    }
    for (Tile at = first; !is_open(walls, chamber_at(at.x, at.y)); at = step(at, way_out[at])) {
      walls[chamber_at(at.x, at.y)] = Block::floor;
      walls[step(chamber_at(at.x, at.y), way_out[at])] = Block::floor;
    }
  }
  return walls;
}

Walls carve_eller(int32_t width, int32_t height, Random& random) {
  Walls walls = Walls::filled(width, height, Block::wall);
  DisjointSets sets(width / 2);
  for (int32_t row = 0; row < height / 2; ++row) sets = carve_row(walls, row, std::move(sets), random);
  return walls;
}

Walls carve_growing_tree(int32_t width, int32_t height, Random& random) {
  Walls walls = Walls::filled(width, height, Block::wall);
  std::vector<Tile> growing{random_chamber(walls, random)};
  walls[growing.back()] = Block::floor;
  while (!growing.empty()) {
    const size_t index = random.chance(1, 2) ? growing.size() - 1 : random_index(growing, random);
    const Tile here = growing[index];
    const auto out = pick_neighbour(walls, here, random, [&](Tile next, Direction) { return !is_open(walls, next); });
    if (out) {
      growing.push_back(join_chambers(walls, here, *out));
    } else {
      take_at(growing, index);
    }
  }
  return walls;
}

Walls carve_division(int32_t width, int32_t height, Random& random) {
  Walls walls = Walls::filled(width, height, Block::wall);
  std::vector<Area> rooms{walls.area().grown(-1)};
  fill(walls, rooms.back(), Block::floor);
  while (!rooms.empty()) {
    Area room = rooms.back();
    rooms.pop_back();
    if (room.w == 1 || room.h == 1) continue;
    // A wall along a row is worked out as one down a column of the mirrored room.
    const bool along_row = room.h == room.w ? random.chance(1, 2) : room.h > room.w;
    const auto placed = [&](auto shape) { return along_row ? mirrored(shape) : shape; };
    room = placed(room);
    const int32_t left = 1 + 2 * random.below(room.w / 2);
    fill(walls, placed(Area{room.x + left, room.y, 1, room.h}), Block::wall);
    walls[placed(Tile{room.x + left, room.y + 2 * random.below(room.h / 2 + 1)})] = Block::floor;
    rooms.push_back(placed(Area{room.x, room.y, left, room.h}));
    rooms.push_back(placed(Area{room.x + left + 1, room.y, room.w - left - 1, room.h}));
  }
  return walls;
}

}  // namespace clew::maze
