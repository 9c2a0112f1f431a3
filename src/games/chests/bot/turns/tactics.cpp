#include "games/chests/bot/turns/tactics.hpp"

namespace clew::chests {
namespace {

/// In blocks: how far past the edge of what is known a new chest is hoped for.
constexpr int32_t hoped_for_within = 5;

bool is_within(const maze::Path& way, int32_t blocks) { return !way.empty() && std::ssize(way) - 1 <= blocks; }

/// To the block within reach that is furthest from anything that the other could score by.
maze::Path way_astray(const Recollection& recollection, Tile here, const Standing& standing) {
  const bots::MapMemory& map = recollection.map();
  std::vector<Tile> prizes;
  for (const Tile tile : map.area()) {
    const bool scores = recollection.seems_unopened(tile) || (standing.has_key && recollection.exit() == tile);
    if (map.is_open(tile) && (scores || recollection.is_unexplored(tile))) prizes.push_back(tile);
  }
  const auto is_floor = [&](Tile /*from*/, Tile to) {
    return map.is_open(to) && !recollection.is_chest(to) && recollection.exit() != to;
  };
  maze::Flood from_prizes;
  from_prizes.spread(map.area(), prizes, is_floor, [](Tile /*tile*/) { return false; });
  maze::Flood from_here;
  Tile furthest = here;
  from_here.spread(map.area(), here, is_floor, [&](Tile tile) {
    if (from_here.distances()[tile] > standing.blocks_left) return true;
    if (from_prizes.distances()[tile] > from_prizes.distances()[furthest]) furthest = tile;
    return false;
  });
  return from_here.path_to(furthest);
}

}  // namespace

maze::Path way_in_turn(Recollection& recollection, Tile here, const Standing& standing, Parting parting) {
  bots::MapMemory& map = recollection.map();
  maze::Path to_exit;
  if (standing.exit_is_open) {
    to_exit = map.way_to(here, [&](Tile tile) { return recollection.exit() == tile; });
    // It has to be stepped onto.
    if (to_exit.size() == 1) return map.way_to(here, [&](Tile tile) { return tile != here; });
    if (standing.exit_would_win && is_within(to_exit, standing.blocks_left)) return to_exit;
  }
  maze::Path to_chest = map.way_to(here, [&](Tile tile) { return recollection.seems_unopened(tile); });
  if (is_within(to_chest, standing.blocks_to_search)) return to_chest;
  maze::Path to_unknown = map.way_to(here, [&](Tile tile) { return tile != here && recollection.is_unexplored(tile); });
  if (is_within(to_unknown, standing.blocks_to_search - hoped_for_within)) return to_unknown;
  if (to_chest.empty() && to_unknown.empty() && !to_exit.empty()) return to_exit;
  if (standing.has_opened)
    return parting == Parting::stays ? maze::Path{here} : way_astray(recollection, here, standing);
  return to_chest.empty() ? to_unknown : to_chest;
}

}  // namespace clew::chests
