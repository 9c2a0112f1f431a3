#include "games/chests/view/ornaments.hpp"

namespace clew::chests {
namespace {

/// One in so many of the places that suit it has one.
constexpr int32_t sconce_rarity = 2;
constexpr int32_t rat_rarity = 7;
/// And one short passage in so many has no grate.
constexpr int32_t bare_rarity = 3;
/// A longer passage has no grate, so that its far end stays dark.
constexpr int32_t longest_moonlit = 7;

int32_t length_of_passage(const maze::Walls& walls, Tile tile, Direction way) {
  int32_t length = 1;
  for (const Direction side : {way, opposite(way)}) {
    for (Tile at = step(tile, side); is_open(walls, at); at = step(at, side)) ++length;
  }
  return length;
}

}  // namespace

std::vector<Ornament> place_ornaments(const Masonry& masonry) {
  const maze::Walls& walls = masonry.walls;
  Random random = Random::stream(masonry.seed, "ornaments", masonry.level);
  std::vector<Ornament> ornaments;
  for (const Tile tile : open_tiles(walls)) {
    if (ways_from(walls, tile) != 2) continue;
    auto ways = maze::directions;
    random.shuffle(ways);
    const Direction way = *std::ranges::find_if(ways, [&](Direction it) { return is_open(walls, step(tile, it)); });
    if (!is_open(walls, step(tile, opposite(way)))) {
      if (random.chance(1, sconce_rarity)) ornaments.push_back({tile, OrnamentKind::sconce, way});
    } else if (has_room_for_arch(tile)) {
      if (random.chance(1, rat_rarity)) ornaments.push_back({tile, OrnamentKind::rat, way});
    } else if (length_of_passage(walls, tile, way) <= longest_moonlit && !random.chance(1, bare_rarity)) {
      ornaments.push_back({tile, OrnamentKind::grate, way});
    }
  }
  return ornaments;
}

}  // namespace clew::chests
