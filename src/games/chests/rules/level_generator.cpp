#include "games/chests/rules/level_generator.hpp"

#include "core/error.hpp"
#include "maze/distances.hpp"

namespace clew::chests {
namespace {

constexpr size_t fewest_dead_ends = 3;

Ids change_one(Ids ids, Id from, Id to, Random random) {
  const Tile chosen = random.pick(tiles_with(ids, from));
  ids[chosen] = to;
  return ids;
}

/// The maker's start and exit stand where the rules could have put them: on a path, and in a dead end. A start that
/// is marked in a dead end steps out of it.
Ids honour_marks(Ids ids, const maze::Layout& layout) {
  if (layout.start) {
    const Tile start =
        ways_from(layout.walls, *layout.start) == 1 ? step(*layout.start, way_out(ids, *layout.start)) : *layout.start;
    std::swap(ids[tiles_with(ids, Id::start).front()], ids[start]);
  }
  if (!layout.exits.empty() && is_chest(ids[layout.exits.front()]))
    std::swap(ids[tiles_with(ids, Id::exit).front()], ids[layout.exits.front()]);
  return ids;
}

std::vector<Tile> playable_part(const maze::Layout& layout) {
  maze::Walls left = layout.walls;
  maze::Flood flood;
  std::vector<Tile> largest;
  for (const Tile first : layout.start ? std::vector{*layout.start} : open_tiles(left)) {
    if (!is_open(left, first)) continue;
    flood.spread(
        left.area(), first, [&](Tile /*from*/, Tile to) { return is_open(left, to); },
        [](Tile /*tile*/) { return false; });
    for (const Tile tile : flood.reached()) left[tile] = maze::Block::wall;
    if (flood.reached().size() > largest.size()) largest = flood.reached();
  }
  return largest;
}

}  // namespace

Ids place_chests(Ids ids) {
  for (const Tile end : dead_ends(walls_of(ids))) ids[end] = Id::chest;
  return ids;
}

Ids hide_key(Ids ids, Random random) { return change_one(std::move(ids), Id::chest, Id::key, random); }
Ids place_exit(Ids ids, Random random) { return change_one(std::move(ids), Id::chest, Id::exit, random); }
Ids place_start(Ids ids, Random random) { return change_one(std::move(ids), Id::path, Id::start, random); }

Ids make_level(const Config& config, int32_t level) {
  if (config.drawn) return config.drawn->ids;
  const auto stream = [&](std::string_view phase) { return Random::stream(config.seed, phase, level); };
  const bool own = is_own_maze(config, level);
  Ids ids = own ? ids_of(config.own->walls) : carve_maze(plan_of(config, level), stream("maze"));
  ids = place_chests(std::move(ids));
  ids = hide_key(std::move(ids), stream("key"));
  ids = place_exit(std::move(ids), stream("exit"));
  ids = place_start(std::move(ids), stream("start"));
  return own ? honour_marks(std::move(ids), *config.own) : ids;
}

maze::Layout adopt_maze(const std::vector<std::string>& rows) {
  maze::Layout layout = maze::from_rows(rows);
  const std::vector<Tile> part = playable_part(layout);
  const bool whole = part.size() == open_tiles(layout.walls).size();
  layout.walls = maze::Walls::like(layout.walls, maze::Block::wall);
  for (const Tile tile : part) layout.walls[tile] = maze::Block::floor;
  const size_t ends = dead_ends(layout.walls).size();
  if (ends < fewest_dead_ends) {
    const std::string where = layout.start ? " in the part that holds the start" : " in the largest part";
    throw Error(std::to_string(ends) + (ends == 1 ? " dead end" : " dead ends") + (whole ? "" : where) +
                "; Once Only needs " + std::to_string(fewest_dead_ends));
  }
  return layout;
}

}  // namespace clew::chests
