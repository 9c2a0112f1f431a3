#include "games/delve/rules/chambers.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "maze/distances.hpp"

namespace clew::delve {
namespace {

using maze::Block;
using maze::Layout;
using maze::Tile;
using maze::Walls;

bool is_odd(Tile tile) { return tile.x % 2 == 1 && tile.y % 2 == 1; }

Walls with_closed_border(Walls walls) {
  for (const Tile tile : walls.area()) {
    if (!walls.area().grown(-1).contains(tile)) walls[tile] = Block::wall;
  }
  return walls;
}

/// Whether all its floor is chambers, doorways between two of them, or gaps in the border beside one.
bool is_chambered(const Walls& walls) {
  if (!is_odd({walls.width, walls.height})) return false;
  return std::ranges::all_of(open_tiles(walls), [&](Tile tile) {
    const auto chambers_beside = std::ranges::count_if(maze::directions, [&](maze::Direction way) {
      return is_odd(step(tile, way)) && is_open(walls, step(tile, way));
    });
    return is_odd(tile) || chambers_beside == (walls.area().grown(-1).contains(tile) ? 2 : 1);
  });
}

/// Moves marks from doorways to the chamber beside them.
Layout tidied(const Layout& layout) {
  Layout tidy{with_closed_border(layout.walls)};
  const auto chamber_by = [&](Tile tile) {
    for (const maze::Direction way : maze::directions) {
      if (is_odd(step(tile, way)) && is_open(tidy.walls, step(tile, way))) return step(tile, way);
    }
    return tile;
  };
  if (layout.start) tidy.start = chamber_by(*layout.start);
  for (const Tile exit : layout.exits) tidy.exits.push_back(chamber_by(exit));
  return tidy;
}

Tile chamber_of(Tile tile) { return {2 * tile.x + 1, 2 * tile.y + 1}; }

Layout widened(const Layout& layout) {
  Layout wide{Walls::filled(2 * layout.walls.width + 1, 2 * layout.walls.height + 1, Block::wall)};
  for (const Tile tile : open_tiles(layout.walls)) {
    wide.walls[chamber_of(tile)] = Block::floor;
    for (const maze::Direction way : maze::directions) {
      if (is_open(layout.walls, step(tile, way))) wide.walls[step(chamber_of(tile), way)] = Block::floor;
    }
  }
  if (layout.start) wide.start = chamber_of(*layout.start);
  for (const Tile exit : layout.exits) wide.exits.push_back(chamber_of(exit));
  return wide;
}

/// The chamber farthest from the exit, or with no exit the first one of the largest connected part.
Tile default_start(const Layout& layout) {
  maze::Flood flood;
  const auto reach_from = [&](Tile source) -> const std::vector<Tile>& {
    flood.spread(
        layout.walls.area(), source, [&](Tile /*from*/, Tile to) { return is_open(layout.walls, to); },
        [](Tile /*tile*/) { return false; });
    return flood.reached();
  };
  if (!layout.exits.empty()) {
    const std::vector<Tile>& reached = reach_from(layout.exits.front());
    return *std::find_if(reached.rbegin(), reached.rend(), is_odd);
  }
  Walls left = layout.walls;
  Tile best;
  size_t most = 0;
  for (const Tile tile : left.area()) {
    if (!is_odd(tile) || !is_open(left, tile)) continue;
    const std::vector<Tile>& reached = reach_from(tile);
    for (const Tile done : reached) left[done] = Block::wall;
    if (reached.size() > most) best = tile;
    most = std::max(most, reached.size());
  }
  return best;
}

}  // namespace

Layout as_chambers(const Layout& layout) {
  require(!open_tiles(layout.walls).empty(), "the maze has no floor");
  Layout chambered = is_chambered(layout.walls) ? tidied(layout) : widened(layout);
  if (!chambered.start) chambered.start = default_start(chambered);
  return chambered;
}

std::optional<Tile> chamber_of_block(const Walls& walls, Tile block) {
  if (!is_chambered(walls)) return chamber_of(block);
  return is_odd(block) ? std::optional(block) : std::nullopt;
}

}  // namespace clew::delve
