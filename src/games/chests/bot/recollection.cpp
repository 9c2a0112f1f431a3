#include "games/chests/bot/recollection.hpp"

namespace clew::chests {
namespace {

/// Nobody forgets a chest within this many junctions of seeing it.
constexpr int32_t fresh_junctions = 3;
/// In blocks. So much is sure about where a chest was opened.
constexpr int32_t haunt_reach = 3;

}  // namespace

Recollection::Recollection(bots::Skill skill, int32_t width, int32_t height, Random random)
    : map_(skill, width, height), looks_(maze::Grid<Look>::filled(width, height)), random_(random) {}

bool Recollection::is_junction(Tile tile) const {
  return std::ranges::count_if(maze::directions, [&](Direction way) { return map_.is_open(step(tile, way)); }) >= 3;
}

void Recollection::note_opened(Tile chest) {
  opened_[chest] = {landmark_behind_, junctions_passed_};
  haunts_.push_back(chest);
}

bool Recollection::might_have_opened(Tile chest) const {
  return std::ranges::any_of(haunts_, [&](Tile haunt) { return manhattan(haunt, chest) <= haunt_reach; });
}

Tile Recollection::wrong_turn(Tile here, Tile meant, bots::Mistakes& mistakes) const {
  std::vector<Tile> moves{meant};
  for (const Direction way : maze::directions) {
    const Tile next = step(here, way);
    if (next != meant && map_.is_open(next) && !is_chest(next)) moves.push_back(next);
  }
  return moves[mistakes.instead_of(0, static_cast<int32_t>(moves.size()))];
}

void Recollection::recognise(Tile chest, bots::Mistakes& mistakes) {
  const auto found = opened_.find(chest);
  if (found == opened_.end() || chalked_.contains(chest)) return;
  Opened& opened = found->second;
  if (junctions_passed_ - std::exchange(opened.last_seen, junctions_passed_) <= fresh_junctions) return;
  const bool known = map_.knows(chest) ? opened.landmark || mistakes.draw() != bots::Mistake::wrong
                                       : opened.landmark && random_.chance(1, 2);
  if (!known) opened_.erase(found);
}

void Recollection::take_in(const Percept& seen, bots::Mistakes& mistakes) {
  for (const auto& [tile, look] : seen.blocks) {
    if (!looks_.contains(tile)) continue;
    if (look == Look::chest) recognise(tile, mistakes);
    if (look == Look::exit) exit_ = tile;
    looks_[tile] = look;
    map_.see(tile, look == Look::wall ? maze::Block::wall : maze::Block::floor);
  }
  if (!is_junction(seen.from)) return;
  ++junctions_passed_;
  landmark_behind_ = seen.landmark;
  map_.stand_on(seen.from);
  // What is in sight now hangs on this junction, and not on one that may just have been dropped.
  for (const auto& [tile, look] : seen.blocks)
    map_.see(tile, look == Look::wall ? maze::Block::wall : maze::Block::floor);
}

}  // namespace clew::chests
