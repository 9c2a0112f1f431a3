// Where a bot thinks that the key may be, from the clues and as much of the maze as it remembers.
#pragma once

#include "games/chests/bot/recollection.hpp"

namespace clew::chests {

/// The maze as it is remembered, with a passage wherever there might be one.
maze::Walls imagined_walls(const Recollection& recollection);

/// For each quarter, whether the bot has seen its stone.
using SeenQuarters = std::array<bool, quarters>;
/// A stone that has not been seen may be that of any quarter that has not.
bool might_be_in(const SeenQuarters& seen, int32_t quarter, int32_t named);

struct Belief {
  Clue clue;
  /// Caught out, and so read the other way round.
  bool lie = false;
};

/// How likely each block is to hold the key. It is above 0 for any that might hold an unopened chest, since a clue may
/// have been misjudged.
maze::Grid<int64_t> odds_of_key(const Recollection& recollection, const SeenQuarters& seen,
                                std::span<const Belief> beliefs);

}  // namespace clew::chests
