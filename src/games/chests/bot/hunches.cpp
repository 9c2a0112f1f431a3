#include "games/chests/bot/hunches.hpp"

namespace clew::chests {
namespace {

constexpr int64_t even_odds = int64_t{1} << 48;
/// What the odds are divided by.
constexpr int64_t fitting = 1, unsure = 2, doubtful = 6, ruled_out = 1000;
/// One chamber in about so many holds a chest.
constexpr int64_t chambers_to_a_chest = 4;

/// One clue, weighed against what is remembered.
class Weighing {
 public:
  Weighing(const Recollection& recollection, const SeenQuarters& seen, const maze::Walls& imagined,
           const maze::Walls& known, const Belief& belief)
      : recollection_(recollection),
        seen_(seen),
        belief_(belief),
        imagined_(imagined),
        reading_(imagined, belief.clue) {
    if (!counts_steps(belief.clue.kind) && belief.clue.kind != ClueKind::moth) return;
    fewest_steps_ = maze::distances_from(imagined, belief.clue.at);
    known_steps_ = maze::distances_from(known, belief.clue.at);
  }

  int64_t against(Tile tile) const {
    const int64_t at_its_word = against_its_word(tile);
    if (!belief_.lie || at_its_word == unsure) return at_its_word;
    return at_its_word == fitting ? doubtful : fitting;
  }

 private:
  int64_t against_its_word(Tile tile) const {
    const Clue& clue = belief_.clue;
    if (counts_steps(clue.kind)) return against_steps(tile);
    const int32_t quarter = quarter_of(imagined_, tile);
    if (clue.kind == ClueKind::stone) return might_be_in(seen_, quarter, clue.quarter) ? fitting : ruled_out;
    if (clue.kind == ClueKind::not_stone && !seen_[clue.quarter] && std::ranges::count(seen_, false) > 1)
      return seen_[quarter] ? fitting : unsure;
    if ((clue.kind == ClueKind::facing || clue.kind == ClueKind::alley) && !recollection_.map().knows(tile))
      return unsure;
    if (reading_.fits(tile)) return fitting;
    return clue.kind == ClueKind::moth && known_steps_[tile] != fewest_steps_[tile] ? doubtful : ruled_out;
  }

  /// The true count lies between the fewest that the unknown allows and that of the remembered way.
  int64_t against_steps(Tile tile) const {
    const Clue& clue = belief_.clue;
    const int32_t fewest = fewest_steps_[tile];
    const int32_t most = known_steps_[tile] == maze::unreachable ? any_number_of_steps : known_steps_[tile];
    if (fewest > clue.most || most < clue.least) return ruled_out;
    const int32_t guess = std::min(most, fewest + fewest / 3);
    if (guess >= clue.least && guess <= clue.most) return fitting;
    return guess > clue.most ? unsure : doubtful;
  }

  const Recollection& recollection_;
  const SeenQuarters& seen_;
  const Belief& belief_;
  const maze::Walls& imagined_;
  Reading reading_;
  maze::Distances fewest_steps_, known_steps_;
};

}  // namespace

maze::Walls imagined_walls(const Recollection& recollection) {
  const bots::MapMemory& map = recollection.map();
  maze::Walls walls = maze::Walls::filled(map.area().w, map.area().h, maze::Block::wall);
  for (const Tile tile : map.area().grown(-1)) {
    const auto ends_there = [&](Direction way) {
      return map.knows(step(tile, way)) && recollection.is_chest(step(tile, way));
    };
    if (map.knows(tile) ? map.is_open(tile)
                        : recollection.may_be_open(tile) && std::ranges::none_of(maze::directions, ends_there))
      walls[tile] = maze::Block::floor;
  }
  return walls;
}

bool might_be_in(const SeenQuarters& seen, int32_t quarter, int32_t named) {
  return seen[named] ? quarter == named : !seen[quarter];
}

maze::Grid<int64_t> odds_of_key(const Recollection& recollection, const SeenQuarters& seen,
                                std::span<const Belief> beliefs) {
  const bots::MapMemory& map = recollection.map();
  const maze::Walls imagined = imagined_walls(recollection);
  maze::Walls known = maze::Walls::like(imagined, maze::Block::wall);
  auto odds = maze::Grid<int64_t>::like(imagined);
  for (const Tile tile : map.area()) {
    if (map.is_open(tile)) known[tile] = maze::Block::floor;
    if (!map.knows(tile))
      odds[tile] = recollection.may_be_dead_end(tile) ? even_odds / chambers_to_a_chest : 0;
    else if (recollection.seems_unopened(tile))
      odds[tile] = even_odds;
  }
  for (const Belief& belief : beliefs) {
    const Weighing weighing(recollection, seen, imagined, known, belief);
    for (const Tile tile : map.area()) {
      if (odds[tile] > 0) odds[tile] = std::max<int64_t>(odds[tile] / weighing.against(tile), 1);
    }
  }
  return odds;
}

}  // namespace clew::chests
