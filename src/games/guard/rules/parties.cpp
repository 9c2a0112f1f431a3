#include "games/guard/rules/parties.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/staging.hpp"

namespace clew::guard {
namespace {

constexpr Ticks first_entry = seconds(2);
constexpr int32_t largest_party = 4;
/// Between those of one party.
constexpr Ticks heel_ticks = 32;
/// When the first party should reach her.
constexpr Ticks first_arrival = seconds(12);
/// The last parties are still on their way at dusk.
constexpr Ticks overrun_ticks = seconds(24);

/// When admirer `number` would come if all came alone. They come three times as fast at the end as at the start.
Ticks due_time(const DayTuning& tuning, int32_t number, int32_t count) {
  const int64_t span = int64_t{tuning.ticks} * tuning.gates_open_percent / 100;
  return first_entry + static_cast<Ticks>(span * number * (3 * count - number) / (2 * count * count));
}

/// The first of the party in which admirer `number` comes. Two come alone, and then parties grow through the day, as
/// far as they can without leaving a lull behind them.
int32_t leader_of(const DayTuning& tuning, int32_t number, int32_t count) {
  int32_t leader = 0;
  while (true) {
    int32_t size = leader < 2 ? 1 : 2 + (largest_party - 1) * leader / count;
    const Ticks latest = due_time(tuning, leader, count) + tuning.longest_lull_ticks;
    while (size > 1 && due_time(tuning, leader + size, count) > latest) --size;
    if (number < leader + size) return leader;
    leader += size;
  }
}

Ticks entry_time(const DayTuning& tuning, int32_t number, int32_t count) {
  const int32_t leader = leader_of(tuning, number, count);
  return due_time(tuning, leader, count) + (number - leader) * heel_ticks;
}

/// The day's newcomer is among the first two, so that he is sure to be met.
Kind draw_kind(Turn& turn) {
  for (const Kind kind : every<Kind>) {
    if (turn.day.entered == 1 && first_day_of(kind) == turn.level) return kind;
  }
  return every<Kind>[turn.day.random.weighted(mix_of(turn.level))];
}

/// In revision 1 a party shares only its gate, and so scatters.
void admit_by_the_gateful(Turn& turn) {
  const int32_t count = admirers_on(turn.tuning.day, turn.level);
  if (turn.day.entered >= count || turn.day.clock < entry_time(turn.tuning.day, turn.day.entered, count)) return;
  const Kind kind = draw_kind(turn);
  if (leader_of(turn.tuning.day, turn.day.entered, count) == turn.day.entered)
    turn.day.gate = turn.day.random.below(gate_count);
  const int32_t route = turn.day.random.below(routes_per_gate);
  admit(turn, kind, turn.day.gate, route, turn.day.random.below(look_count));
}

Ticks walking_time(const Turn& turn, const Guest& guest) {
  const auto steps = static_cast<int32_t>(turn.maze.routes[guest.gate][guest.route].size());
  return (Fixed::whole(steps) / speed_of(turn.tuning.admirers, guest.kind) * 4).round() * ticks_per_second / 4;
}

/// Until he is given his time, `due` is how long he walks.
std::vector<Guest> draw_guests(Turn& turn, int32_t count) {
  std::vector<Guest> guests(count);
  for (Guest& guest : guests) {
    guest.kind = every<Kind>[turn.day.random.weighted(mix_of(turn.level))];
    guest.gate = turn.day.random.below(gate_count);
    guest.route = turn.day.random.below(routes_per_gate);
    if (turn.config.trial)
      guest.kind = caller_at(turn.config.trial->admirers, turn.maze.gates[guest.gate]).value_or(guest.kind);
    guest.due = walking_time(turn, guest);
  }
  return guests;
}

/// Takes one who can be there by `arrival`: of those, the most like `mate`. Wrestlers keep together above all.
Guest take_guest(std::vector<Guest>& waiting, Ticks arrival, const std::optional<Guest>& mate) {
  const auto best = std::ranges::min_element(waiting, {}, [&](const Guest& it) {
    const Guest like = mate.value_or(it);
    return std::tuple(std::max(it.due - arrival, 0), (it.kind == Kind::strong) != (like.kind == Kind::strong),
                      it.route != like.route, it.kind != like.kind, it.gate != like.gate);
  });
  const Guest guest = *best;
  waiting.erase(best);
  return guest;
}

}  // namespace

std::vector<Guest> invite_guests(Turn& turn) {
  constexpr Ticks elbow_ticks = 8;
  const DayTuning& tuning = turn.tuning.day;
  const int32_t count = admirers_on(tuning, turn.level);
  const Ticks dusk = dusk_of(tuning, turn.level);
  const Ticks gates_shut = dusk * tuning.gates_open_percent / 100;
  const int32_t parties = (dusk + overrun_ticks - first_arrival) / tuning.longest_lull_ticks + 1;
  std::vector<Guest> waiting = draw_guests(turn, count);
  // A drawn maze may have no short way.
  const Ticks soonest = turn.maze.drawn && count > 0 ? std::ranges::min(waiting, {}, &Guest::due).due : 0;
  std::vector<Guest> guests;
  for (int32_t party = 1; party <= parties; ++party) {
    // The last parties are three times the size of the first.
    const int64_t so_far = int64_t{count} * party * (parties + party) / (int64_t{2} * parties * parties);
    Ticks arrival = std::max(first_arrival, soonest) + (party - 1) * tuning.longest_lull_ticks;
    for (std::optional<Guest> mate; std::ssize(guests) < so_far; arrival += elbow_ticks) {
      mate = take_guest(waiting, arrival, mate);
      guests.push_back(*mate);
      guests.back().due = std::min(std::max(arrival - mate->due, 1), gates_shut);
    }
  }
  std::ranges::stable_sort(guests, {}, &Guest::due);
  for (const Kind kind : every<Kind>) {
    if (guests.size() > 1 && !turn.maze.drawn && first_day_of(kind) == turn.level) guests[1].kind = kind;
  }
  return guests;
}

void admit_admirers(Turn& turn) {
  if (!turn.config.parties_arrive_together) return admit_by_the_gateful(turn);
  const std::vector<Guest>& guests = turn.day.guests.value;
  if (turn.day.entered >= std::ssize(guests) || turn.day.clock < guests[turn.day.entered].due) return;
  const Guest& guest = guests[turn.day.entered];
  admit(turn, guest.kind, guest.gate, guest.route, turn.day.random.below(look_count));
}

}  // namespace clew::guard
