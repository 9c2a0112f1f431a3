// All that is derived from the finished runs: scoreboards, streaks, statistics and achievements.
#pragma once

#include <set>

#include "store/runs.hpp"

namespace clew::store {

struct Board {
  std::string game;
  std::string mode;
  bool custom = false;

  auto operator<=>(const Board&) const = default;
};

/// Best first; of two equal runs the earlier leads. The rows point into `records`.
std::vector<const Record*> scoreboard(const Records& records, const Board& board);
/// 0 for an empty board.
int32_t best_score(const Records& records, const Board& board);

/// A person's whole history with one game.
struct Career {
  int32_t runs = 0;
  int32_t wins = 0;
  int64_t ticks = 0;
  /// Over all modes, custom runs aside. The medal is that of the best run that has one.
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
