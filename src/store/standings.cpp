#include "store/standings.hpp"

#include <algorithm>
#include <tuple>

#include "store/calendar.hpp"

namespace clew::store {
namespace {

bool leads(const Record* one, const Record* other) {
  const sim::Tally& ours = one->result.tally;
  const sim::Tally& theirs = other->result.tally;
  // A trial's tie-breaks are its medal and its time, which count for more than its score.
  if (!one->trial.empty() && ours.tie_breaks != theirs.tie_breaks) return ours.tie_breaks > theirs.tie_breaks;
  return std::tie(ours.score, ours.tie_breaks, other->notes.played) >
         std::tie(theirs.score, theirs.tie_breaks, one->notes.played);
}

/// A result's detail, if the run counts towards what a mode opens up. Assists and a slower speed are no bar to that.
const Value* earned_detail(const Record& record, std::string_view game, std::string_view mode, std::string_view key) {
  const bool counts =
      record.game == game && record.mode == mode && record.trial.empty() && (!record.custom || record.notes.slowed);
  return counts ? record.result.tally.details.find(key) : nullptr;
}

}  // namespace

std::vector<const Record*> scoreboard(const Records& records, const catalog::Board& board) {
  std::vector<const Record*> rows;
  for (const auto& [id, record] : records) {
    if (record.game == board.game && record.board() == board) rows.push_back(&record);
  }
  std::ranges::stable_sort(rows, leads);
  return rows;
}

int32_t best_score(const Records& records, const catalog::Board& board) {
  const std::vector<const Record*> rows = scoreboard(records, board);
  return rows.empty() ? 0 : rows.front()->result.tally.score;
}

std::vector<catalog::Board> boards_with_runs(const Records& records, const sim::GameDefinition& game) {
  std::set<catalog::Board> found;
  for (const auto& [id, record] : records) {
    if (record.game == game.rules.id && record.trial.empty()) found.insert(record.board());
  }
  std::vector<catalog::Board> boards(found.begin(), found.end());
  const std::vector<std::string_view> modes = game.rules.all_modes(game.rules.latest());
  std::ranges::stable_sort(boards, {}, [&](const catalog::Board& it) {
    return std::tuple(it.custom, it.assisted, std::ranges::find(modes, it.mode));
  });
  return boards;
}

int32_t open_knot(const Records& records, std::string_view game, std::string_view mode) {
  int32_t open = 0;
  for (const auto& [id, record] : records) {
    const Value* goal = earned_detail(record, game, mode, "goal");
    if (goal != nullptr && *goal == Value(true)) open = std::max(open, record.knot + 1);
  }
  return open;
}

std::set<std::string> met_in(const Records& records, std::string_view game, std::string_view mode) {
  std::set<std::string> ids;
  for (const auto& [id, record] : records) {
    const Value* met = earned_detail(record, game, mode, "met");
    if (met == nullptr || met->kind() != Value::Kind::list) continue;
    for (const Value& entry : met->as_list()) {
      if (entry.kind() == Value::Kind::text) ids.insert(entry.as_text());
    }
  }
  return ids;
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
    if (record.game != game || !record.notes.seats.empty()) continue;
    const Notes& notes = record.notes;
    const int32_t score = record.result.tally.score;
    ++all.runs;
    all.wins += record.result.outcome == sim::Outcome::won ? 1 : 0;
    all.ticks += record.result.ticks - notes.carried.of("ticks");
    for (const auto& [event, times] : notes.counts.all()) all.counts[*event] += times - notes.carried.of(*event);
    all.achievements.insert(notes.achievements.begin(), notes.achievements.end());
    if (!notes.daily.empty()) all.dailies[notes.daily] = std::max(all.dailies[notes.daily], score);
    if (record.custom || !record.twists.empty()) continue;
    all.best = std::max(all.best.value_or(score), score);
    if (!medal_of(record.result.tally).empty() && (decorated == nullptr || leads(&record, decorated)))
      decorated = &record;
  }
  if (decorated != nullptr) all.medal = medal_of(decorated->result.tally);
  return all;
}

}  // namespace clew::store
