// Walking distances and shortest ways, in steps between side-by-side blocks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "maze/walls.hpp"

namespace clew::maze {

constexpr int32_t unreachable = -1;

using Distances = Grid<int32_t>;
using Path = std::vector<Tile>;

/// Breadth-first search that keeps its buffers, for callers that search often.
class Flood {
 public:
  /// Spreads from `sources` over `area`, which starts at (0, 0), wherever `can_step(from, to)` allows. Stops at the
  /// nearest block that `is_goal` accepts, and returns it.
  template <class CanStep, class IsGoal>
  std::optional<Tile> spread(const Area& area, std::span<const Tile> sources, CanStep&& can_step, IsGoal&& is_goal) {
    reset(area);
    for (const Tile source : sources) {
      if (distances_.at_or(source, 0) == unreachable) visit(source, 0);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the queue grows as it is read.
    for (size_t next = 0; next < reached_.size(); ++next) {
      const Tile from = reached_[next];
      if (is_goal(from)) return from;
      for (const Direction direction : directions) {
        const Tile to = step(from, direction);
        if (distances_.at_or(to, 0) != unreachable || !can_step(from, to)) continue;
        visit(to, distances_[from] + 1);
        came_by_[to] = direction;
      }
    }
    return std::nullopt;
  }

  template <class CanStep, class IsGoal>
  std::optional<Tile> spread(const Area& area, Tile source, CanStep&& can_step, IsGoal&& is_goal) {
    return spread(area, std::span(&source, 1), can_step, is_goal);
  }

  const Distances& distances() const { return distances_; }
  /// Nearest first.
  const std::vector<Tile>& reached() const { return reached_; }
  /// From a source to `goal`, both included. Empty if the last spread did not reach it.
  Path path_to(Tile goal) const;

 private:
  void reset(const Area& area);
  void visit(Tile tile, int32_t distance) {
    distances_[tile] = distance;
    reached_.push_back(tile);
  }

  Distances distances_;
  Grid<Direction> came_by_;
  std::vector<Tile> reached_;
};

Distances distances_from(const Walls& walls, std::span<const Tile> sources);
Distances distances_from(const Walls& walls, Tile source);

/// Both ends included; empty where there is no way.
Path shortest_path(const Walls& walls, Tile from, Tile to);

/// The way to a neighbour that is nearer the source. Nothing at the source, or where it cannot be reached.
std::optional<Direction> downhill(const Distances& distances, Tile from);

/// Whether every open block can be reached from every other.
bool is_connected(const Walls& walls);

}  // namespace clew::maze
