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
  // More would overflow at the lowest speed.
  constexpr int32_t most_steps = 250;
  const Fixed speed = outlook.config.tuning.minotaur.speed * (outlook.tactics.hurries ? 1.15_fx : 0.95_fx);
  return (Fixed::whole(std::min(steps, most_steps)) / speed * ticks_per_second).round();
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
  if (!is_felt(outlook.config.mode, need) || is_for_two(outlook.config.mode) || sources.empty()) return std::nullopt;
  if (outlook.tactics.hurries && !outlook.tactics.harvests && left > outlook.seen.until_dusk) return std::nullopt;
  const Tile goal = std::ranges::min(sources, {}, [&](Tile tile) {
    return 2 * chart.from_here(tile) + (outlook.tactics.forecasts ? chart.from_home(tile) : 0);
  });
  if (!chart.can_reach(goal)) return std::nullopt;
  const Ticks there = travel_time(outlook, chart.from_here(goal));
  const Ticks spare = full_portions * portion - (left - there);
  return Errand{.goal = goal,
                .there = there,
                .back = there + travel_time(outlook, chart.from_home(goal)),
                .slack = left - there,
                .room = outlook.tactics.harvests || spare >= (outlook.tactics.forecasts ? portion * 9 / 10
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

int32_t round_trip(const Chart& chart, Tile tile) { return chart.from_here(tile) + chart.from_home(tile); }

/// The handiest block from which a roar reaches another.
Tile vantage_on(const Outlook& outlook, Tile quarry) {
  Tile best = quarry;
  for (const Tile tile : maze::Area::around(quarry, 2).clipped(outlook.maze.walls.area())) {
    if (distance_squared(tile, quarry) <= 5 && round_trip(outlook.chart, tile) < round_trip(outlook.chart, best))
      best = tile;
  }
  return best;
}

/// Where the handiest admirer can be roared at, if it can be home before anyone kneels.
std::optional<Tile> poach(const Outlook& outlook, const std::vector<Ticks>& due) {
  std::vector<Tile> places;
  places.reserve(due.size());
  for (const SeenAdmirer& admirer : outlook.seen.admirers)
    places.push_back(vantage_on(outlook, tile_at(admirer.position)));
  if (due.empty()) return std::nullopt;
  const auto trip = [&](Tile tile) { return round_trip(outlook.chart, tile); };
  const Tile best = std::ranges::min(places, {}, trip);
  return travel_time(outlook, trip(best)) + seconds(2) < due.front() ? std::optional(best) : std::nullopt;
}

/// A block from which a roar reaches the admirer who is nearest to her, if it can be home before the next party.
std::optional<Tile> ambush(const Outlook& outlook, const std::vector<Ticks>& due) {
  const Chart& chart = outlook.chart;
  if (due.empty()) return std::nullopt;
  const SeenAdmirer first = std::ranges::min(
      outlook.seen.admirers, {}, [&](const SeenAdmirer& it) { return chart.on_foot(tile_at(it.position)); });
  const Tile quarry = tile_at(first.position);
  if (outlook.maze.in_precinct(quarry)) return std::nullopt;
  const Tile best = vantage_on(outlook, quarry);
  const auto is_with_him = [&](const SeenAdmirer& it) { return within(it.position, first.position, 3_fx); };
  const auto party = static_cast<size_t>(std::ranges::count_if(outlook.seen.admirers, is_with_him));
  const Ticks next = party < due.size() ? due[party] : longest_sally;
  const bool in_time = travel_time(outlook, round_trip(chart, best)) + seconds(2) < std::min(next, longest_sally);
  return in_time ? std::optional(best) : std::nullopt;
}

/// The nearest cracked wall, if it wants one more broken and nobody is about to kneel.
std::optional<Tile> wall_to_break(const Outlook& outlook, const std::vector<Ticks>& due) {
  const std::vector<Tile>& cracks = outlook.seen.cracks;
  const auto broken = std::ssize(outlook.maze.cracks) - std::ssize(cracks);
  if (broken >= outlook.tactics.walls_wanted || cracks.empty()) return std::nullopt;
  const Tile wall = std::ranges::min(cracks, {}, [&](Tile it) { return outlook.chart.from_here(it); });
  const bool in_time = due.empty() || travel_time(outlook, outlook.chart.from_here(wall)) < due.front();
  return in_time && outlook.chart.can_reach(wall) ? std::optional(wall) : std::nullopt;
}

/// Where a roar reaches Phaedra's train, if that is near home and nobody else is about to kneel. The novice waits
/// until she has brought it to the court's wall.
std::optional<Tile> meet_train(const Outlook& outlook) {
  const Chart& chart = outlook.chart;
  std::vector<Tile> train;
  int32_t nearest_other = INT32_MAX;
  for (const SeenAdmirer& admirer : outlook.seen.admirers) {
    const Tile tile = tile_at(admirer.position);
    if (admirer.kneeling) return std::nullopt;
    if (admirer.following)
      train.push_back(tile);
    else
      nearest_other = std::min(nearest_other, chart.on_foot(tile));
  }
  if (train.empty()) return std::nullopt;
  const Tile hers = tile_at(outlook.seen.partner);
  const Tile place =
      vantage_on(outlook, std::ranges::min(train, {}, [&](Tile it) { return distance_squared(it, hers); }));
  constexpr int32_t short_walk = 8;
  const int32_t farthest = outlook.tactics.hurries ? std::clamp(nearest_other, short_walk, 3 * short_walk) : short_walk;
  return chart.from_home(place) <= farthest ? std::optional(place) : std::nullopt;
}

}  // namespace

Tile choose_goal(const Outlook& outlook, Tile current) {
  if (!outlook.tactics.fetches) return outlook.maze.start();
  if (const std::optional<Tile> place = meet_train(outlook)) return *place;
  const std::vector<Ticks> due =
      outlook.tactics.roars || outlook.tactics.rams ? arrivals(outlook) : std::vector<Ticks>();
  std::optional<Errand> best;
  const auto rank = [&](const Errand& it) { return it.slack + 6 * it.there - (it.goal == current ? seconds(10) : 0); };
  for (const Need need : every<Need>) {
    const std::optional<Errand> errand = errand_for(outlook, need);
    if (!errand || !is_worth_it(outlook, *errand, due, errand->goal == current)) continue;
    if (!best || rank(*errand) < rank(*best)) best = errand;
  }
  if (best) return best->goal;
  if (const std::optional<Tile> wall = wall_to_break(outlook, due)) return *wall;
  if (outlook.tactics.chases && !outlook.seen.admirers.empty()) {
    const auto steps = [&](const SeenAdmirer& it) { return outlook.chart.from_here(tile_at(it.position)); };
    return tile_at(std::ranges::min(outlook.seen.admirers, {}, steps).position);
  }
  if (const std::optional<Tile> place = outlook.tactics.poaches ? poach(outlook, due) : std::nullopt) return *place;
  return (outlook.tactics.hurries && !outlook.tactics.hoards_roars ? ambush(outlook, due) : std::nullopt)
      .value_or(outlook.maze.start());
}

}  // namespace clew::guard
