// All that is derived from the finished runs: scoreboards, knots, notebooks, streaks, statistics and achievements.
#pragma once

#include <set>

#include "sim/definition.hpp"
#include "store/runs.hpp"

namespace clew::store {

/// Best first; of two equal runs the earlier leads. The rows point into `records`.
std::vector<const Record*> scoreboard(const Records& records, const catalog::Board& board);
/// 0 for an empty board.
int32_t best_score(const Records& records, const catalog::Board& board);

/// Those of a game's boards that have a run, its trials' aside: plain, then assisted, then custom, each in the order of
/// the modes.
std::vector<catalog::Board> boards_with_runs(const Records& records, const sim::GameDefinition& game);

/// The highest knot that may be played. Reaching a mode's goal on one opens the next.
int32_t open_knot(const Records& records, std::string_view game, std::string_view mode);
/// The ids of the notebook's entries that any run of a mode has met.
std::set<std::string> met_in(const Records& records, std::string_view game, std::string_view mode);

/// A person's whole history with one game, played alone.
struct Career {
  int32_t runs = 0;
  int32_t wins = 0;
  int64_t ticks = 0;
  /// Over all modes, custom and assisted runs aside. The medal is that of the best run that has one.
  std::optional<int32_t> best;
  std::string medal;
  std::map<std::string, int64_t, std::less<>> counts;
  std::set<std::string, std::less<>> achievements;
  /// The best score of each date's daily run.
  std::map<std::string, int32_t> dailies;

  /// Days in a row with a daily run, up to today or yesterday.
  int32_t streak(int64_t utc_seconds) const;
};

Career career(const Records& records, std::string_view game);

}  // namespace clew::store
