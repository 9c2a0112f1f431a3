#include "maze/diagonal_solver.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace clew::maze {
namespace {

/// Costs are this much finer than the landmarks' own. The ratio below is the square root of 2 to ten places.
constexpr int64_t fineness = int64_t{1} << 26;
constexpr int64_t straight_cost = Landmarks::straight_cost * fineness;
constexpr int64_t diagonal_cost = 16'039'158'890;
static_assert(diagonal_cost >= Landmarks::diagonal_cost * fineness);

/// Searching one jump point takes about as long as measuring the landmarks for this many blocks.
constexpr int64_t blocks_per_node = 8;

constexpr Tile times(Tile stride, int32_t count) { return {stride.x * count, stride.y * count}; }

/// Where the diagonal part of the way between two jump points ends.
constexpr Tile bend_between(Tile from, Tile to) {
  return from + times(stride_towards(from, to), std::min(gap(from.x, to.x), gap(from.y, to.y)));
}

}  // namespace

DiagonalSolver::DiagonalSolver(const Walls& walls)
    : walls_(walls), rows_(walls, false), columns_(walls, true), node_numbers_(Grid<int32_t>::like(walls, none)) {}

std::optional<Route> DiagonalSolver::route(Tile from, std::span<const Tile> goals) {
  if (!maze::is_open(walls_, from)) return std::nullopt;
  const bool worth_landmarks = nodes_so_far_ * blocks_per_node > std::ssize(walls_.cells);
  if (worth_landmarks && landmarks_.empty() && walls_.cells.size() <= Landmarks::most_blocks) {
    landmarks_ = Landmarks(walls_, from);
  }
  forget();
  for (const Tile goal : goals) {
    if (maze::is_open(walls_, goal)) add_goal(goal);
  }
  return nodes_.empty() ? std::nullopt : search(from);
}

int32_t DiagonalSolver::node_at(Tile tile) {
  int32_t& number = node_numbers_[tile];
  if (number == none) {
    number = static_cast<int32_t>(nodes_.size());
    nodes_.push_back({tile, std::numeric_limits<Cost>::max()});
  }
  return number;
}

void DiagonalSolver::add_goal(Tile goal) {
  if (nodes_.empty()) goals_from_ = goals_to_ = goal;
  goals_from_ = {std::min(goals_from_.x, goal.x), std::min(goals_from_.y, goal.y)};
  goals_to_ = {std::max(goals_to_.x, goal.x), std::max(goals_to_.y, goal.y)};
  nodes_[node_at(goal)].is_goal = true;
  rows_.add_goal(goal.x, goal.y);
  columns_.add_goal(goal.y, goal.x);
}

void DiagonalSolver::forget() {
  for (const Node& node : nodes_) {
    node_numbers_[node.tile] = none;
    if (!node.is_goal) continue;
    rows_.remove_goal(node.tile.x, node.tile.y);
    columns_.remove_goal(node.tile.y, node.tile.x);
  }
  nodes_so_far_ += std::ssize(nodes_);
  nodes_.clear();
  waiting_.clear();
}

std::optional<Route> DiagonalSolver::search(Tile from) {
  reach(none, from, 0);
  while (!waiting_.empty()) {
    std::pop_heap(waiting_.begin(), waiting_.end(), Later{});
    const int32_t node = waiting_.back().node;
    waiting_.pop_back();
    if (nodes_[node].is_goal) return trace_back(node);
    if (!std::exchange(nodes_[node].done, true)) expand(node);
  }
  return std::nullopt;
}

void DiagonalSolver::expand(int32_t node) {
  const Node here = nodes_[node];
  if (here.parent == none) {
    for (const Direction direction : directions) {
      jump_straight(node, here.tile, step({}, direction), 0);
      jump_diagonally(node, here.tile, step(step({}, direction), turned(direction, 1)), 0);
    }
    return;
  }
  // Only a goal is reached by a diagonal step, so the way in was straight.
  const Tile ahead = stride_towards(bend_between(nodes_[here.parent].tile, here.tile), here.tile);
  jump_straight(node, here.tile, ahead, here.cost);
  for (const Tile side : {Tile{ahead.y, ahead.x}, Tile{-ahead.y, -ahead.x}}) {
    if (!is_open(here.tile + side) || is_open(here.tile + side - ahead)) continue;
    jump_straight(node, here.tile, side, here.cost);
    jump_diagonally(node, here.tile, ahead + side, here.cost);
  }
}

inline void DiagonalSolver::jump_straight(int32_t parent, Tile from, Tile stride, Cost cost) {
  const Tile stop = stride.y == 0 ? Tile{rows_.next_stop(from.x, from.y, stride.x), from.y}
                                  : Tile{from.x, columns_.next_stop(from.y, from.x, stride.y)};
  if (is_open(stop)) reach(parent, stop, cost + manhattan(from, stop) * straight_cost);
}

void DiagonalSolver::jump_diagonally(int32_t parent, Tile from, Tile stride, Cost cost) {
  const Tile across{stride.x, 0};
  const Tile down{0, stride.y};
  const Area goals{goals_from_.x, goals_from_.y, goals_to_.x - goals_from_.x + 1, goals_to_.y - goals_from_.y + 1};
  for (Tile at = from; is_open(at + across) && is_open(at + down) && is_open(at + stride);) {
    at = at + stride;
    cost += diagonal_cost;
    if (goals.contains(at) && node_numbers_[at] != none && nodes_[node_numbers_[at]].is_goal) {
      return reach(parent, at, cost);
    }
    jump_straight(parent, at, across, cost);
    jump_straight(parent, at, down, cost);
  }
}

void DiagonalSolver::reach(int32_t parent, Tile tile, Cost cost) {
  const int32_t number = node_at(tile);
  Node& node = nodes_[number];
  if (cost >= node.cost) return;
  node.cost = cost;
  node.parent = parent;
  waiting_.push_back({cost + least_cost_from(tile), number});
  std::push_heap(waiting_.begin(), waiting_.end(), Later{});
}

DiagonalSolver::Cost DiagonalSolver::least_cost_from(Tile tile) const {
  const int32_t x = gap(tile.x, std::clamp(tile.x, goals_from_.x, goals_to_.x));
  const int32_t y = gap(tile.y, std::clamp(tile.y, goals_from_.y, goals_to_.y));
  const Cost in_the_open = std::min(x, y) * diagonal_cost + gap(x, y) * straight_cost;
  if (landmarks_.empty() || goals_from_ != goals_to_) return in_the_open;
  return std::max(in_the_open, landmarks_.bound(tile, goals_from_) * fineness);
}

Route DiagonalSolver::trace_back(int32_t node) const {
  std::vector<Tile> corners{nodes_[node].tile};
  for (node = nodes_[node].parent; node != none; node = nodes_[node].parent) {
    const Tile parent = nodes_[node].tile;
    for (const Tile corner : {bend_between(parent, corners.back()), parent}) {
      if (corner != corners.back()) corners.push_back(corner);
    }
  }
  std::ranges::reverse(corners);
  return Route::through(std::move(corners));
}

}  // namespace clew::maze
