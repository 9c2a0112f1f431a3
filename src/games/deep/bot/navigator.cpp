#include "games/deep/bot/navigator.hpp"

#include <algorithm>

#include "games/deep/rules/hits.hpp"

namespace clew::deep {
namespace {

using maze::tile_at;

/// The lead, in blocks, that the fish keeps over a hunter.
constexpr Fixed spare_blocks = 1.2_fx;
/// A stunned hunter is swum through if it has at least this long to go.
constexpr Ticks time_to_pass = 45;
/// How many more steps a known egg or a healing is worth than the nearest unknown place.
constexpr int32_t worth_a_detour = 14;
/// An egg this few steps away is taken even on the way home.
constexpr int32_t on_the_way = 3;
constexpr int32_t farthest_refuge = 14;

/// A block that is not remembered may be water.
bool may_be_open(const Knowledge& known, Tile tile) {
  return known.map.area().contains(tile) && (!known.map.knows(tile) || known.map.is_open(tile));
}

bool is_in_a_clearing(const Knowledge& known, Tile middle) {
  for (const Tile tile : maze::Area::around(middle, 1)) {
    if (!may_be_open(known, tile)) return false;
  }
  return true;
}

}  // namespace

void Navigator::find_hunters(const Tuning& tuning, const Knowledge& known) {
  std::vector<Tile> hunters;
  for (const Sighting& it : known.enemies) {
    const bool dazed =
        it.creature.action == Action::stunned && it.doing + it.age + time_to_pass < pause_of(tuning, it.creature.kind);
    if (is_hunter(it.creature.kind) && !dazed) hunters.push_back(tile_at(it.creature.at));
  }
  hunted_ = !hunters.empty();
  if (!hunted_) return;
  from_hunters_.spread(
      known.map.area(), hunters, [&](Tile /*from*/, Tile to) { return may_be_open(known, to); },
      [](Tile) { return false; });
}

/// Peels blocks with one way on off the map until only loops and the ways between them are left.
void Navigator::find_dead_ends(const Knowledge& known) {
  auto ways = maze::Grid<int32_t>::like(known.reef.walls);
  std::vector<Tile> peeled;
  for (const Tile tile : known.map.area()) {
    if (!may_be_open(known, tile)) continue;
    for (const Direction side : maze::directions) ways[tile] += may_be_open(known, step(tile, side)) ? 1 : 0;
    if (ways[tile] == 1) peeled.push_back(tile);
  }
  auto outwards = maze::Grid<Tile>::like(ways);
  for (size_t next = 0; next < peeled.size(); ++next) {
    const Tile tile = peeled[next];
    ways[tile] = 0;
    outwards[tile] = tile;
    for (const Direction side : maze::directions) {
      const Tile beside = step(tile, side);
      if (ways.at_or(beside, 0) == 0) continue;
      outwards[tile] = beside;
      if (--ways[beside] == 1) peeled.push_back(beside);
    }
  }
  dead_ends_ = maze::Grid<DeadEnd>::like(ways);
  std::ranges::reverse(peeled);
  for (const Tile tile : peeled) {
    const DeadEnd outer = dead_ends_[outwards[tile]];
    dead_ends_[tile] = {outer.depth + 1, outer.depth == 0 ? outwards[tile] : outer.mouth};
  }
}

bool Navigator::is_ahead(Tile tile, int32_t steps) const {
  if (!hunted_) return true;
  const int32_t theirs = from_hunters_.distances()[tile];
  return theirs == maze::unreachable || Fixed::whole(theirs) > hunter_ratio_ * steps + spare_blocks;
}

bool Navigator::can_get_out(Tile tile) const {
  const DeadEnd end = dead_ends_.at_or(tile, {});
  return end.depth == 0 || is_ahead(end.mouth, from_fish_.distances()[tile] + end.depth);
}

Tile Navigator::refuge(const Knowledge& known) const {
  const auto safety = [&](Tile tile) {
    const int32_t steps = from_fish_.distances()[tile];
    const bool shut_in = dead_ends_.at_or(tile, {}).depth > 0;
    if (!hunted_ || steps > farthest_refuge || !known.map.knows(tile)) return INT32_MIN;
    return 2 * from_hunters_.distances()[tile] - steps - (shut_in ? 4 * farthest_refuge : 0);
  };
  return *std::ranges::max_element(from_fish_.reached(), {}, safety);
}

std::optional<int32_t> Navigator::steps_to(Tile tile) const {
  const int32_t steps = from_fish_.distances().at_or(tile, maze::unreachable);
  return steps == maze::unreachable ? std::nullopt : std::optional(steps);
}

Route Navigator::plan(const Tuning& tuning, const Knowledge& known, const Situation& now) {
  hunter_ratio_ = now.hunter_speed / (tuning.fish.speed * now.pace);
  find_hunters(tuning, known);
  if (now.errand == Errand::rush_home) hunted_ = false;
  dead_ends_ = {};
  if (hunted_ && tactics_of(known.skill).shuns_dead_ends) find_dead_ends(known);

  const bool skirts_home = now.errand == Errand::lengthen && tile_at(now.fish.at) != known.reef.home &&
                           is_in_a_clearing(known, known.reef.home);
  const auto can_step = [&](Tile from, Tile to) {
    if (!may_be_open(known, to) ||
        (known.map.knows(to) && known.map.knows(from) && is_upstream(known.reef.traps, from, to))) {
      return false;
    }
    if (skirts_home && from == known.reef.home) return false;
    // Any step away from a hunter is better than none.
    return is_ahead(to, from_fish_.distances()[from] + 1) ||
           from_hunters_.distances()[to] > from_hunters_.distances()[from];
  };
  from_fish_.spread(known.map.area(), tile_at(now.fish.at), can_step, [](Tile) { return false; });

  const bool homing = now.errand >= Errand::home;
  std::optional<Point> goal;
  int32_t least = INT32_MAX;
  const auto consider = [&](Point at, int32_t bonus) {
    const int32_t steps = from_fish_.distances()[tile_at(at)];
    if (steps == maze::unreachable || steps - bonus >= least || !(now.impatient || can_get_out(tile_at(at)))) return;
    goal = at;
    least = steps - bonus;
  };
  for (const KnownEgg& egg : known.eggs) {
    if (!homing || steps_to(tile_at(egg.at)).value_or(INT32_MAX) <= on_the_way) consider(egg.at, worth_a_detour);
  }
  if (homing && !goal && steps_to(known.reef.home)) goal = centre_of(known.reef.home);
  if (now.wants_healing) consider(centre_of(known.reef.home), 2 * worth_a_detour);
  const auto unknown = std::ranges::find_if(from_fish_.reached(), [&](Tile tile) { return !known.map.knows(tile); });
  if (unknown != from_fish_.reached().end() && !goal) consider(centre_of(*unknown), 0);
  if (!goal) goal = centre_of(refuge(known));

  Route route;
  for (const Tile tile : from_fish_.path_to(tile_at(*goal))) route.push_back(centre_of(tile));
  route.back() = *goal;
  return route;
}

}  // namespace clew::deep
