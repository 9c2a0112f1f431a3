// Fits a regular grid to the places where ink starts and stops, along one side of a picture's maze.
#pragma once

#include <vector>

#include "maze/walls.hpp"

namespace clew::maze_files {

/// The pixels from `from` up to `to`.
struct Span {
  int32_t from = 0;
  int32_t to = 0;

  int32_t length() const { return to - from; }
  /// Without the ends, where a blur or a neighbour may reach.
  Span core() const { return {from + length() / 4, to - length() / 4}; }
};

struct Ruling {
  /// One for each column, or row, of blocks.
  std::vector<Span> spans;
  /// In pixels. They are equal where all blocks are of one size.
  double wall = 0;
  double passage = 0;
  /// The thicker of the two outer walls.
  double border = 0;
};

/// Where ink starts and stops along one axis of a box.
class Edges {
 public:
  Edges(const maze::Walls& inked, maze::Area box, bool across);

  /// Walls and passages in turn, each of a width of its own. The best fits come first.
  std::vector<Ruling> fit_cells() const;
  /// Blocks of one size, the largest first.
  std::vector<Ruling> fit_blocks() const;
  /// The largest size of block that every edge lies on exactly.
  int32_t exact_block() const;
  /// Whether walls or passages of just that width are common.
  bool has_runs_of(int32_t length) const;

  /// These take the count on trust.
  Ruling ruled_in_cells(int32_t count) const;
  Ruling ruled_in_blocks(int32_t count) const;

 private:
  int32_t length() const { return static_cast<int32_t>(starts_.size()) - 1; }
  double pitch_of(int32_t cells) const { return (last_start_ - first_stop_ + wall_) / cells; }
  double share_off_grid(double pitch, double leeway, double most) const;

  int32_t origin_;
  /// By place in the box, and then by length.
  std::vector<int64_t> starts_;
  std::vector<int64_t> stops_;
  std::vector<int64_t> ink_runs_;
  std::vector<int64_t> gap_runs_;
  int64_t edge_count_ = 0;
  /// The inner edges of the two outer walls.
  int32_t first_stop_ = 0;
  int32_t last_start_ = 0;
  /// The usual thickness of an inner wall.
  double wall_ = 1;
};

}  // namespace clew::maze_files
