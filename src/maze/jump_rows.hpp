// A map as rows of bits, so that a search can look 64 blocks ahead at a time for the next place worth stopping at.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "maze/walls.hpp"

namespace clew::maze {

/// The rows of a map, or its columns, inside a border of wall. A run along one stops at a wall, at a goal, and wherever
/// a wall beside it has just ended.
class JumpRows {
 public:
  JumpRows(const Walls& walls, bool columns);

  /// The border counts: -1 and the length are allowed.
  bool is_open(int32_t along, int32_t row) const { return (words_[place(along, row)].open & bit(along)) != 0; }

  /// The first stop beyond `along`, going up for a `stride` of 1 and down for -1.
  int32_t next_stop(int32_t along, int32_t row, int32_t stride) const {
    along += stride;
    const Word* word = &words_[place(along, row)];
    const int32_t offset = (along + 1) & last_bit;
    if (stride > 0) {
      if (const uint64_t ahead = word->stops_up >> offset) return along + std::countr_zero(ahead);
      for (along += word_bits - offset; (++word)->stops_up == 0;) along += word_bits;
      return along + std::countr_zero(word->stops_up);
    }
    if (const uint64_t ahead = word->stops_down << (last_bit - offset)) return along - std::countl_zero(ahead);
    for (along -= offset + 1; (--word)->stops_down == 0;) along -= word_bits;
    return along - std::countl_zero(word->stops_down);
  }

  void add_goal(int32_t along, int32_t row);
  /// Takes the goals that share its word with it.
  void remove_goal(int32_t along, int32_t row) { find_stops(place(along, row)); }

 private:
  static constexpr int32_t word_bits = 64;
  static constexpr int32_t last_bit = word_bits - 1;

  struct Word {
    uint64_t open = 0;
    uint64_t stops_up = ~uint64_t{0};
    uint64_t stops_down = ~uint64_t{0};
  };

  static uint64_t bit(int32_t along) { return uint64_t{1} << ((along + 1) & last_bit); }
  /// A spare word at each end lets every word of the map look at those round it.
  size_t place(int32_t along, int32_t row) const {
    return 1 + static_cast<size_t>(row + 1) * row_words_ + static_cast<size_t>(along + 1) / word_bits;
  }
  void find_stops(size_t place);

  size_t row_words_;
  std::vector<Word> words_;
};

}  // namespace clew::maze
