#include "games/guard/bot/errands.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"

namespace clew::guard {
namespace {

using maze::tile_at;

constexpr Ticks longest_sally = seconds(16);

struct Errand {
  Tile goal;
  /// Until it is there, and until it is home again.
  Ticks there = 0;
  Ticks back = 0;
  /// How long it could still be put off.
  Ticks slack = 0;
  /// Whether none of what it fetches would go to waste.
  bool room = false;
  bool low = false;
  /// How many such errands would see the day out.
  int32_t needed = 1;
};

Ticks travel_time(const Outlook& outlook, int32_t steps) {
  const Fixed speed = outlook.config.tuning.minotaur.speed * (outlook.tactics.hurries ? 1.15_fx : 0.95_fx);
  return (Fixed::whole(steps) / speed * ticks_per_second).round();
}

/// When each admirer may be kneeling, soonest first. Few take the shortest way.
std::vector<Ticks> arrivals(const Outlook& outlook) {
  std::vector<Ticks> times;
  for (const SeenAdmirer& admirer : outlook.seen.admirers) {
    const int32_t guess = admirer.kneeling ? 0 : outlook.chart.on_foot(tile_at(admirer.position)) * 5 / 4;
    const Fixed steps = Fixed::whole(admirer.steps_left.value_or(guess));
    const Fixed speed = speed_of(outlook.config.tuning.admirers, admirer.kind);
    times.push_back((steps / speed).round() * ticks_per_second + (admirer.held ? seconds(5) : 0));
  }
  std::ranges::stable_sort(times);
  return times;
}

/// The refusal ticks that are lost if nobody roars at the pagoda for so long.
Ticks praise_until(const Outlook& outlook, const std::vector<Ticks>& arrivals, Ticks home) {
  int32_t parts = 0;
  for (size_t index = 0; index < arrivals.size() && index < spot_count && arrivals[index] < home; ++index) {
    parts +=
        (home - arrivals[index]) * (index == 0 ? refusal_parts : outlook.config.tuning.day.further_kneeler_percent);
  }
  return parts / refusal_parts;
}

const std::vector<Tile>& sources_of(const Outlook& outlook, Need need) {
  if (need == Need::her_food) return outlook.seen.fruit[index_of(Fruit::grapes)];
  return need == Need::his_food ? outlook.seen.fruit[index_of(Fruit::figs)] : outlook.maze.springs;
}

std::optional<Errand> errand_for(const Outlook& outlook, Need need) {
  const Chart& chart = outlook.chart;
  const Ticks left = outlook.seen.needs[index_of(need)];
  const Ticks portion = portion_ticks(outlook.config.tuning.needs, need);
  const std::vector<Tile>& sources = sources_of(outlook, need);
  if (!is_felt(outlook.config.mode, need) || sources.empty()) return std::nullopt;
  if (outlook.tactics.hurries && left > outlook.seen.until_dusk) return std::nullopt;
  const Tile goal = std::ranges::min(sources, {}, [&](Tile tile) {
    return 2 * chart.from_here(tile) + (outlook.tactics.forecasts ? chart.from_home(tile) : 0);
  });
  const Ticks there = travel_time(outlook, chart.from_here(goal));
  const Ticks spare = full_portions * portion - (left - there);
  return Errand{.goal = goal,
                .there = there,
                .back = there + travel_time(outlook, chart.from_home(goal)),
                .slack = left - there,
                .room = spare >= (outlook.tactics.forecasts ? portion * 9 / 10
                                  : outlook.tactics.hurries ? portion / 2
                                                            : portion + there),
                .low = left <= portion,
                .needed = std::max(outlook.seen.until_dusk - left, 0) / portion + 1};
}

bool is_worth_it(const Outlook& outlook, const Errand& errand, const std::vector<Ticks>& due, bool under_way) {
  const Ticks home = travel_time(outlook, outlook.chart.from_here(outlook.maze.start()));
  const bool praised = std::ranges::any_of(outlook.seen.admirers, &SeenAdmirer::kneeling);
  const bool nearly_there = under_way && errand.there < seconds(3);
  if (!outlook.tactics.hurries) return errand.room && (!praised || nearly_there || (errand.low && home > seconds(2)));
  if (errand.slack < seconds(under_way ? 15 : 8)) return true;
  if (!errand.room) return false;
  if (!outlook.tactics.forecasts) {
    const bool at_the_door = !due.empty() && due.front() < seconds(4);
    return under_way ? !praised || errand.there < home : !at_the_door;
  }
  const Ticks cost = praise_until(outlook, due, errand.back);
  const Ticks extra = cost - praise_until(outlook, due, home);
  if (!under_way && !due.empty() && due.front() < seconds(4) && errand.slack > seconds(15)) return false;
  // Admirers only come thicker, so the timer is better spent now than saved.
  const int32_t share = errand.slack < seconds(30) ? 85 : 20 + 60 / errand.needed;
  return cost < outlook.seen.refusal * 9 / 10 && extra < outlook.seen.refusal * (share + (under_way ? 25 : 0)) / 100;
}

/// A block from which a roar reaches the admirer who is nearest to her, if it can be home before the next party.
std::optional<Tile> ambush(const Outlook& outlook, const std::vector<Ticks>& due) {
  const Chart& chart = outlook.chart;
  if (due.empty()) return std::nullopt;
  const SeenAdmirer first = std::ranges::min(
      outlook.seen.admirers, {}, [&](const SeenAdmirer& it) { return chart.on_foot(tile_at(it.position)); });
  const Tile quarry = tile_at(first.position);
  if (outlook.maze.in_precinct(quarry)) return std::nullopt;
  const auto trip = [&](Tile tile) { return chart.from_here(tile) + chart.from_home(tile); };
  Tile best = quarry;
  for (const Tile tile : maze::Area::around(quarry, 2).clipped(outlook.maze.walls.area())) {
    if (distance_squared(tile, quarry) <= 5 && trip(tile) < trip(best)) best = tile;
  }
  const auto is_with_him = [&](const SeenAdmirer& it) { return within(it.position, first.position, 3_fx); };
  const auto party = static_cast<size_t>(std::ranges::count_if(outlook.seen.admirers, is_with_him));
  const Ticks next = party < due.size() ? due[party] : longest_sally;
  const bool in_time = travel_time(outlook, trip(best)) + seconds(2) < std::min(next, longest_sally);
  return in_time ? std::optional(best) : std::nullopt;
}

}  // namespace

Tile choose_goal(const Outlook& outlook, Tile current) {
  if (!outlook.tactics.fetches) return outlook.maze.start();
  const std::vector<Ticks> due = outlook.tactics.roars ? arrivals(outlook) : std::vector<Ticks>();
  std::optional<Errand> best;
  const auto rank = [&](const Errand& it) { return it.slack + 6 * it.there - (it.goal == current ? seconds(10) : 0); };
  for (const Need need : every<Need>) {
    const std::optional<Errand> errand = errand_for(outlook, need);
    if (!errand || !is_worth_it(outlook, *errand, due, errand->goal == current)) continue;
    if (!best || rank(*errand) < rank(*best)) best = errand;
  }
  if (best) return best->goal;
  if (outlook.tactics.chases && !outlook.seen.admirers.empty()) {
    const auto steps = [&](const SeenAdmirer& it) { return outlook.chart.from_here(tile_at(it.position)); };
    return tile_at(std::ranges::min(outlook.seen.admirers, {}, steps).position);
  }
  return (outlook.tactics.hurries ? ambush(outlook, due) : std::nullopt).value_or(outlook.maze.start());
}

}  // namespace clew::guard
