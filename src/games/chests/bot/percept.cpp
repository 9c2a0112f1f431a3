#include "games/chests/bot/percept.hpp"

namespace clew::chests {
namespace {

/// In blocks. The dark swallows the rest.
constexpr int32_t sight = 4;

Look look_of(Id id) {
  if (is_chest(id)) return Look::chest;
  if (id == Id::wall) return Look::wall;
  return id == Id::exit ? Look::exit : Look::floor;
}

}  // namespace

Percept perceive(const State& state, bool landmark) {
  Percept seen{.from = maze::tile_at(state.player.at), .landmark = landmark};
  const auto see = [&](Tile tile) { seen.blocks.push_back({tile, look_of(id_at(state.ids, tile))}); };
  see(seen.from);
  for (const Direction way : maze::directions) {
    for (int32_t blocks = 1; blocks <= sight; ++blocks) {
      const Tile tile = step(seen.from, way, blocks);
      see(tile);
      if (id_at(state.ids, tile) == Id::wall) break;
      see(step(tile, turned(way, 1)));
      see(step(tile, turned(way, -1)));
    }
  }
  return seen;
}

}  // namespace clew::chests
