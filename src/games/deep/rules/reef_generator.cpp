#include "games/deep/rules/reef_generator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "maze/backtracker.hpp"
#include "maze/chambers.hpp"
#include "maze/distances.hpp"
#include "maze/loops.hpp"

namespace clew::deep {
namespace {

using maze::Area;
using maze::Block;
using maze::Walls;

constexpr int32_t trap_free_reach = 2;
constexpr int32_t longest_trap = 3;
constexpr int32_t most_current_tries = 60;

void clear(Walls& walls, const Area& area) {
  for (const Tile tile : area) walls[tile] = Block::floor;
}

template <class CanStep>
std::vector<Tile> reached_from(const Walls& walls, Tile source, maze::Flood& flood, CanStep&& can_step) {
  flood.spread(walls.area(), source, can_step, [](Tile) { return false; });
  return flood.reached();
}

std::vector<Tile> part_with(const Walls& walls, Tile tile, maze::Flood& flood) {
  return reached_from(walls, tile, flood, [&](Tile /*from*/, Tile to) { return is_open(walls, to); });
}

std::vector<Tile> largest_part(Walls walls, maze::Flood& flood) {
  std::vector<Tile> largest;
  for (const Tile tile : walls.area()) {
    if (!is_open(walls, tile)) continue;
    std::vector<Tile> part = part_with(walls, tile, flood);
    for (const Tile counted : part) walls[counted] = Block::wall;
    if (part.size() > largest.size()) largest = std::move(part);
  }
  return largest;
}

/// Whether home can be reached from all `open` blocks, and they from home.
bool cuts_nothing_off(const Reef& reef, size_t open, maze::Flood& flood) {
  const auto outwards = [&](Tile from, Tile to) { return can_swim(reef, from, to); };
  const auto homewards = [&](Tile to, Tile from) { return is_open(reef.walls, from) && can_swim(reef, from, to); };
  return reached_from(reef.walls, reef.home, flood, outwards).size() == open &&
         reached_from(reef.walls, reef.home, flood, homewards).size() == open;
}

bool is_free(const Reef& reef, Tile tile) {
  return is_open(reef.walls, tile) && !reef.traps[tile].any() && chebyshev(tile, reef.home) > trap_free_reach;
}

/// The free blocks from `tile` on that have rock on both sides and water before and behind.
std::vector<Tile> channel_from(const Reef& reef, Tile tile, Direction way) {
  std::vector<Tile> channel;
  while (channel.size() < longest_trap && is_free(reef, tile) && ways_from(reef.walls, tile) == 2 &&
         is_open(reef.walls, step(tile, way)) && is_open(reef.walls, step(tile, way, -1))) {
    channel.push_back(tile);
    tile = step(tile, way);
  }
  return channel;
}

void lay_currents(Reef& reef, int32_t count, const std::vector<Tile>& open, Random& random) {
  maze::Flood flood;
  int32_t tries = most_current_tries;
  for (const Tile tile : open) {
    if (count == 0 || tries == 0) return;
    const Direction way = random.pick(maze::directions);
    const std::vector<Tile> channel = channel_from(reef, tile, way);
    if (channel.size() < 2) continue;
    --tries;
    for (const Tile part : channel) reef.traps[part].current = way;
    if (cuts_nothing_off(reef, open.size(), flood)) {
      --count;
    } else {
      for (const Tile part : channel) reef.traps[part].current.reset();
    }
  }
}

void plant_kelp(Reef& reef, int32_t beds, const std::vector<Tile>& open, Random& random) {
  for (Tile tile : open) {
    if (!is_free(reef, tile)) continue;
    if (beds-- == 0) return;
    for (int32_t grown = 0; grown < longest_trap; ++grown) {
      reef.traps[tile].kelp = true;
      const Tile next = step(tile, random.pick(maze::directions));
      if (is_free(reef, next)) tile = next;
    }
  }
}

}  // namespace

Reef carve_reef(const ReefTuning& tuning, Random& random) {
  const int32_t size = 2 * tuning.chambers + 1;
  Walls walls = maze::carve_backtracker(size, size, random);
  open_loops(walls, tuning.openings, random);
  for (int32_t grotto = 0; grotto < tuning.grottos; ++grotto) {
    const int32_t column = random.below(tuning.chambers - 1);
    const Tile corner = maze::chamber_at(column, random.below(tuning.chambers - 1));
    clear(walls, {corner.x, corner.y, 3, 3});
  }
  const Tile home = maze::chamber_at(tuning.chambers / 2, tuning.chambers / 2);
  clear(walls, Area::around(home, 1));
  return {walls, maze::Grid<Trap>::like(walls), home};
}

Reef adopt_maze(const std::vector<std::string>& rows) {
  require(std::ranges::all_of(rows, [&](const std::string& row) { return row.size() == rows.front().size(); }),
          "the maze's rows differ in length");
  const maze::Layout layout = maze::from_rows(rows);
  maze::Flood flood;
  const std::vector<Tile> part =
      layout.start ? part_with(layout.walls, *layout.start, flood) : largest_part(layout.walls, flood);
  if (part.size() < fewest_open_blocks) {
    throw Error(fmt::format("{} has {} open blocks; Lantern Deep needs {} or more for its eggs and creatures",
                            layout.start ? "the part of the maze that holds the start" : "the maze's largest part",
                            part.size(), fewest_open_blocks));
  }
  Walls walls = Walls::like(layout.walls, Block::wall);
  for (const Tile tile : part) walls[tile] = Block::floor;
  const Tile middle =
      *std::ranges::min_element(part, {}, [&](Tile tile) { return distance_squared(tile, walls.area().centre()); });
  return {walls, maze::Grid<Trap>::like(walls), layout.start.value_or(middle)};
}

void lay_traps(const ReefTuning& tuning, Reef& reef, Random& random) {
  std::vector<Tile> open = open_tiles(reef.walls);
  random.shuffle(open);
  lay_currents(reef, scaled_to(reef, tuning.currents), open, random);
  random.shuffle(open);
  plant_kelp(reef, scaled_to(reef, tuning.kelp_beds), open, random);
}

bool is_all_swimmable(const Reef& reef) {
  maze::Flood flood;
  return cuts_nothing_off(reef, open_tiles(reef.walls).size(), flood);
}

int32_t scaled_to(const Reef& reef, int32_t count) {
  // In quarters of the usual maze, so that the few blocks by which generated mazes differ change nothing.
  constexpr int32_t quarter = 95;
  constexpr int32_t most_quarters = 12;
  const auto open = static_cast<int32_t>(std::ranges::count(reef.walls.cells, Block::floor));
  const int32_t quarters = std::clamp((open + quarter / 2) / quarter, 1, most_quarters);
  return (count * quarters + 3) / 4;
}

}  // namespace clew::deep
