// What a clue says, and which chests it fits.
#pragma once

#include "games/chests/rules/ids.hpp"
#include "maze/distances.hpp"

namespace clew::chests {

/// | moth             | the shortest way from the fork `at` to the key sets off `way`   |
/// | draught          | the key lies further `way` than this chest                      |
/// | nearer           | in a straight line, it is nearer the landmark `at` than `other` |
/// | stone, not_stone | it is, or is not, in `quarter`                                  |
/// | far, bell        | it is `least` to `most` steps from `at`, which is this chest    |
/// | beside           | the same, from the landmark `at`                                |
/// | facing           | its chest faces `way`                                           |
/// | alley            | its chest is `least` to `most` steps from a fork                |
CLEW_ENUM(ClueKind, moth, draught, nearer, stone, not_stone, far, bell, beside, facing, alley)

constexpr int32_t any_number_of_steps = 9999;

struct Clue {
  ClueKind kind = ClueKind::moth;
  /// The chest that holds it.
  Tile from;
  Tile at, other;
  Direction way = Direction::north;
  int32_t least = 0, most = any_number_of_steps;
  int32_t quarter = 0;
  /// Where there is a liar, each chest also swears which quarter it stands in. The liar is wrong about that too.
  std::optional<int32_t> sworn;
  CLEW_FIELDS(kind, from, at, other, way, least, most, quarter, sworn)

  bool operator==(const Clue&) const = default;
};

constexpr bool counts_steps(ClueKind kind) {
  return kind == ClueKind::far || kind == ClueKind::bell || kind == ClueKind::beside;
}

inline bool is_lie(const Ids& ids, const Clue& clue) { return clue.sworn && *clue.sworn != quarter_of(ids, clue.from); }

/// From a dead end to the first fork, both included.
maze::Path way_to_fork(const maze::Walls& walls, Tile dead_end);

/// A clue, taken at its word, in a maze that must outlive this.
class Reading {
 public:
  Reading(const maze::Walls& walls, const Clue& clue);

  /// Whether the key could be in a chest there.
  bool fits(Tile chest) const;

 private:
  const maze::Walls& walls_;
  Clue clue_;
  /// From the clue's `at`, and from the block that the moth flew into.
  maze::Distances steps_, onward_;
};

}  // namespace clew::chests
