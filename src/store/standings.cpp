#include "store/standings.hpp"

#include <algorithm>
#include <tuple>

#include "store/calendar.hpp"

namespace clew::store {
namespace {

bool leads(const Record* one, const Record* other) {
  return std::tie(one->result.tally.score, one->result.tally.tie_breaks, other->notes.played) >
         std::tie(other->result.tally.score, other->result.tally.tie_breaks, one->notes.played);
}

}  // namespace

std::vector<const Record*> scoreboard(const Records& records, const Board& board) {
  std::vector<const Record*> rows;
  for (const auto& [id, record] : records) {
    if (record.game == board.game && record.mode == board.mode && record.custom == board.custom)
      rows.push_back(&record);
  }
  std::ranges::stable_sort(rows, leads);
  return rows;
}

int32_t best_score(const Records& records, const Board& board) {
  const std::vector<const Record*> rows = scoreboard(records, board);
  return rows.empty() ? 0 : rows.front()->result.tally.score;
}

int32_t Career::streak(int64_t utc_seconds) const {
  if (!dailies.contains(date_of(utc_seconds))) utc_seconds -= seconds_per_day;
  int32_t days = 0;
  for (; dailies.contains(date_of(utc_seconds)); utc_seconds -= seconds_per_day) ++days;
  return days;
}

Career career(const Records& records, std::string_view game) {
  Career all;
  const Record* decorated = nullptr;
  for (const auto& [id, record] : records) {
    if (record.game != game) continue;
    const Notes& notes = record.notes;
    const int32_t score = record.result.tally.score;
    ++all.runs;
    all.wins += record.result.outcome == sim::Outcome::won ? 1 : 0;
    all.ticks += record.result.ticks - count_of(notes.carried, "ticks");
    for (const auto& [event, count] : notes.counts.as_map()) {
      all.counts[event] += count.as_whole(0, INT32_MAX) - count_of(notes.carried, event);
    }
    all.achievements.insert(notes.achievements.begin(), notes.achievements.end());
    if (!notes.daily.empty()) all.dailies[notes.daily] = std::max(all.dailies[notes.daily], score);
    if (record.custom) continue;
    all.best = std::max(all.best.value_or(score), score);
    if (!medal_of(record.result.tally).empty() && (decorated == nullptr || leads(&record, decorated)))
      decorated = &record;
  }
  if (decorated != nullptr) all.medal = medal_of(decorated->result.tally);
  return all;
}

}  // namespace clew::store
