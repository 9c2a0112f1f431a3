#include "bots/map_memory.hpp"

#include <algorithm>

namespace clew::bots {

using maze::Tile;

MapMemory::MapMemory(Skill skill, int32_t width, int32_t height, int32_t spacing)
    : capacity_(limits_of(skill).junctions),
      spacing_(spacing),
      blocks_(maze::Walls::filled(width, height)),
      seen_from_(maze::Grid<int32_t>::like(blocks_, unseen)),
      // What is seen before the first junction hangs on one that is off the map.
      junctions_{{{-spacing, -spacing}, 1}},
      in_mind_{0, 1} {}

void MapMemory::see(Tile tile, maze::Block block) {
  if (!blocks_.contains(tile)) return;
  blocks_[tile] = block;
  seen_from_[tile] = junctions_.back().id;
}

void MapMemory::stand_on(Tile tile) {
  const auto is_way = [&](maze::Direction direction) { return is_open(step(tile, direction)); };
  if (std::ranges::count_if(maze::directions, is_way) < 3) return;

  const auto same =
      std::ranges::find_if(junctions_, [&](const Junction& it) { return chebyshev(it.at, tile) < spacing_; });
  if (same != junctions_.end()) {
    std::rotate(same, same + 1, junctions_.end());
    return;
  }
  junctions_.push_back({tile, static_cast<int32_t>(in_mind_.size())});
  in_mind_.push_back(1);
  if (static_cast<int32_t>(junctions_.size()) > capacity_) {
    in_mind_[junctions_.front().id] = 0;
    junctions_.erase(junctions_.begin());
  }
}

bool MapMemory::is_frontier(Tile tile) const {
  return is_open(tile) && std::ranges::any_of(maze::directions, [&](maze::Direction direction) {
           const Tile next = step(tile, direction);
           return blocks_.contains(next) && !knows(next);
         });
}

}  // namespace clew::bots
