#include "games/chests/rules/riddles/clues.hpp"

#include <utility>

namespace clew::chests {

maze::Path way_to_fork(const maze::Walls& walls, Tile dead_end) {
  maze::Path way{dead_end};
  for (Tile last = dead_end; ways_from(walls, way.back()) <= 2 && way.size() < walls.cells.size();) {
    const Tile at = way.back();
    const auto onward = std::ranges::find_if(
        maze::directions, [&](Direction it) { return is_open(walls, step(at, it)) && step(at, it) != last; });
    if (onward == maze::directions.end()) break;
    last = at;
    way.push_back(step(at, *onward));
  }
  return way;
}

Reading::Reading(const maze::Walls& walls, const Clue& clue) : walls_(walls), clue_(clue) {
  if (counts_steps(clue.kind) || clue.kind == ClueKind::moth) steps_ = maze::distances_from(walls, clue.at);
  if (clue.kind == ClueKind::moth) onward_ = maze::distances_from(walls, step(clue.at, clue.way));
}

bool Reading::fits(Tile chest) const {
  const auto is_in_range = [&](int32_t steps) { return steps >= clue_.least && steps <= clue_.most; };
  switch (clue_.kind) {
    case ClueKind::moth: return onward_[chest] < steps_[chest];
    case ClueKind::draught: {
      const Tile ahead = step(Tile{}, clue_.way);
      const Tile offset = chest - clue_.from;
      return offset.x * ahead.x + offset.y * ahead.y > 0;
    }
    case ClueKind::nearer: return distance_squared(chest, clue_.at) < distance_squared(chest, clue_.other);
    case ClueKind::stone: return quarter_of(walls_, chest) == clue_.quarter;
    case ClueKind::not_stone: return quarter_of(walls_, chest) != clue_.quarter;
    case ClueKind::facing: return is_open(walls_, step(chest, clue_.way));
    case ClueKind::alley: return is_in_range(static_cast<int32_t>(way_to_fork(walls_, chest).size()) - 1);
    default: return is_in_range(steps_[chest]);
  }
}

}  // namespace clew::chests
