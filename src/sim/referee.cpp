#include "sim/referee.hpp"

#include <algorithm>

#include "core/codec.hpp"

namespace clew::sim {
namespace {

constexpr std::array all_goals{Medal::none, Medal::bronze, Medal::silver, Medal::gold};

int32_t times_done(const std::optional<Deed>& deed, std::span<const Event> events) {
  if (!deed) return 0;
  return static_cast<int32_t>(std::ranges::count_if(events, [&](const Event& event) {
    return event.name == deed->event && std::ranges::all_of(deed->where.as_map(), [&](const Value::Entry& wanted) {
             const Value* field = event.details.find(wanted.key);
             return field != nullptr && *field == wanted.value;
           });
  }));
}

/// The highest medal that passes, with all those below it.
template <class Passes>
Medal highest(Passes passes) {
  const auto failed = std::ranges::find_if_not(all_goals, passes);
  return failed == all_goals.begin() ? Medal::none : *(failed - 1);
}

}  // namespace

void Referee::watch(Ticks tick, std::span<const Event> events, std::optional<Outcome> outcome, int32_t score) {
  for (const Medal medal : all_goals) {
    Counts& counts = sheet_.counts[index_of(medal)];
    counts.done += times_done(goal(medal).deed, events);
    counts.forbidden += times_done(goal(medal).never, events);
  }
  sheet_.tick = tick;
  sheet_.score = score;
  sheet_.won = outcome == Outcome::won;
  const Goal& own = trial_->goal;
  sheet_.ruling = is_met(Medal::none)                             ? Ruling::met
                  : is_missed(Medal::none)                        ? Ruling::forbidden
                  : outcome                                       ? Ruling::ended
                  : own.within > 0 && tick >= seconds(own.within) ? Ruling::out_of_time
                                                                  : Ruling::open;
}

std::optional<Outcome> Referee::outcome() const {
  if (sheet_.ruling == Ruling::open) return std::nullopt;
  return sheet_.ruling == Ruling::met ? Outcome::won : Outcome::lost;
}

const Goal& Referee::goal(Medal medal) const {
  return medal == Medal::none ? trial_->goal : trial_->medals[index_of(medal) - 1];
}

bool Referee::is_missed(Medal medal) const {
  const Goal& it = goal(medal);
  return counts(medal).forbidden > it.allow || (it.within > 0 && sheet_.tick > seconds(it.within));
}

bool Referee::is_met(Medal medal) const {
  const Goal& it = goal(medal);
  return !is_missed(medal) && (!it.win || sheet_.won) && (!it.deed || counts(medal).done >= it.count) &&
         (it.score == 0 || sheet_.score >= it.score) && sheet_.tick >= seconds(it.last);
}

Medal Referee::medal() const {
  return sheet_.ruling == Ruling::met ? highest([&](Medal it) { return is_met(it); }) : Medal::none;
}

Medal Referee::within_reach() const {
  return highest([&](Medal it) { return !is_missed(it); });
}

Tally Referee::judged(Tally tally) const {
  tally.details.set("medal", name_of(medal())).set("ruling", name_of(sheet_.ruling));
  const bool met = sheet_.ruling == Ruling::met;
  tally.tie_breaks = {met ? static_cast<int32_t>(index_of(medal())) : -1, met ? -sheet_.tick : 0};
  return tally;
}

Value Referee::snapshot() const { return encode(sheet_); }

void Referee::restore(const Value& snapshot) { sheet_ = decoded<Sheet>(snapshot); }

}  // namespace clew::sim
