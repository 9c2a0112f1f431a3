// Shortest ways with diagonal steps that cut no corner: A* over jump points.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "maze/jump_rows.hpp"
#include "maze/landmarks.hpp"
#include "maze/route.hpp"

namespace clew::maze {

/// Answers any number of queries on one map, which must outlive it. Once searching has cost about what landmarks would,
/// it measures them, so neither one query nor thousands pay for the other's needs.
class DiagonalSolver {
 public:
  explicit DiagonalSolver(const Walls& walls);

  /// To the nearest of `goals`. Nothing where there is no way.
  std::optional<Route> route(Tile from, std::span<const Tile> goals);
  std::optional<Route> route(Tile from, Tile to) { return route(from, std::span(&to, 1)); }

 private:
  using Cost = int64_t;
  static constexpr int32_t none = -1;

  /// A jump point. The way from its parent is diagonal first, then straight.
  struct Node {
    Tile tile;
    Cost cost;
    int32_t parent = none;
    bool is_goal = false;
    bool done = false;
  };

  struct Waiting {
    Cost estimate;
    int32_t node;
  };

  bool is_open(Tile tile) const { return rows_.is_open(tile.x, tile.y); }
  int32_t node_at(Tile tile);
  void add_goal(Tile goal);
  void forget();
  std::optional<Route> search(Tile from);
  void expand(int32_t node);
  void jump_straight(int32_t parent, Tile from, Tile stride, Cost cost);
  void jump_diagonally(int32_t parent, Tile from, Tile stride, Cost cost);
  void reach(int32_t parent, Tile tile, Cost cost);
  Cost least_cost_from(Tile tile) const;
  Route trace_back(int32_t node) const;

  /// For the heap. Ties go by node, so that every standard library finds the same route.
  struct Later {
    bool operator()(const Waiting& a, const Waiting& b) const {
      return a.estimate != b.estimate ? a.estimate > b.estimate : a.node < b.node;
    }
  };

  const Walls& walls_;
  JumpRows rows_;
  JumpRows columns_;
  Landmarks landmarks_;
  int64_t nodes_so_far_ = 0;

  Grid<int32_t> node_numbers_;
  std::vector<Node> nodes_;
  std::vector<Waiting> waiting_;
  /// The corners of the smallest box round the goals.
  Tile goals_from_;
  Tile goals_to_;
};

}  // namespace clew::maze
