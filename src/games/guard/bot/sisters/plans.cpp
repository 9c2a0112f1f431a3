#include "games/guard/bot/sisters/plans.hpp"

#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/sisters/basket.hpp"
#include "games/guard/rules/sisters/phaedra.hpp"

namespace clew::guard::sisters {
namespace {

/// By the minimap, which shows the cracks. With a train she keeps to where it can follow, and out of the court.
class Ways {
 public:
  Ways(const HerOutlook& outlook, bool with_train) {
    const Labyrinth& maze = outlook.maze;
    const auto can_step = [&](Tile from, Tile to) {
      if (!with_train) return lets_her_by(maze, maze.walls, to);
      return is_open(maze.walls, to) && !maze.in_pagoda(to) && (maze.in_court(from) || !maze.in_court(to));
    };
    flood_.spread(maze.walls.area(), maze::tile_at(outlook.her.position), can_step, [](Tile) { return false; });
  }

  int32_t steps_to(Tile tile) const { return flood_.distances()[tile]; }
  /// The block with the least `cost`, and of those the nearest.
  Tile best(const auto& cost) const { return std::ranges::min(flood_.reached(), {}, cost); }
  Plan plan(Task task, Tile goal) const {
    const Path path = flood_.path_to(goal);
    return {task, goal, path.empty() ? Path() : Path(path.rbegin(), path.rend() - 1)};
  }

 private:
  maze::Flood flood_;
};

Ticks running_time(const HerOutlook& outlook, int32_t steps) {
  return steps * ticks_per_second * 10 / (outlook.config.tuning.sisters->speed * 9).round();
}

struct Chore {
  Plan plan;
  /// How long it could still be put off.
  Ticks slack = 0;
};

/// The next leg of feeding Ariadne, if she needs more before dusk and will have room for it.
std::optional<Chore> grape_chore(const HerOutlook& outlook, const Ways& ways, Task doing) {
  const auto& [tactics, config, maze, her, seen] = outlook;
  const Ticks food = seen.needs[index_of(Need::her_food)];
  const Ticks portion = config.tuning.needs.grape_ticks;
  if (!tactics.fetches || food > seen.until_dusk) return std::nullopt;
  const Tile home = ways.best([&](Tile it) { return !is_by_the_pagoda(maze, it); });
  const Ticks to_home = running_time(outlook, ways.steps_to(home));
  const auto room_after = [&](Ticks wait) { return (full_portions * portion - food + wait + portion / 3) / portion; };
  const std::vector<Tile>& lying = seen.fruit[index_of(Fruit::grapes)];
  const bool has_enough =
      her.carried == config.tuning.sisters->basket || food + her.carried * portion > seen.until_dusk;
  if (!lying.empty() && !has_enough) {
    const auto round_trip = [&](Tile it) { return ways.steps_to(it) + maze.from_her[it]; };
    const Tile bunch = std::ranges::min(lying, {}, [&](Tile it) { return ways.steps_to(it) + round_trip(it); });
    const Ticks trip = running_time(outlook, round_trip(bunch));
    const bool has_time = her.carried == 0 || (doing != Task::serve && food - trip > seconds(8));
    if (has_time && room_after(trip) > her.carried) return Chore{ways.plan(Task::fetch, bunch), food - trip};
  }
  if (her.carried == 0 || room_after(to_home) < her.carried) return std::nullopt;
  return Chore{ways.plan(Task::serve, home), food - to_home};
}

/// To as near her brother as she can get without entering the court.
Plan lead_train(const HerOutlook& outlook) {
  const Ways ways(outlook, true);
  const Tile brother = maze::tile_at(outlook.seen.partner);
  constexpr int32_t steps_for_a_block = 3;
  return ways.plan(Task::lead, ways.best([&](Tile it) {
    const int32_t off = length(centre_of(it - brother)).round();
    return std::pair(outlook.maze.in_court(it), steps_for_a_block * std::max(off, 1) + ways.steps_to(it) / 2);
  }));
}

/// To where a call reaches whoever is soonest at the pagoda, of those that her brother is not dealing with.
std::optional<Plan> gather_admirers(const HerOutlook& outlook, const Ways& ways) {
  const auto& [tactics, config, maze, her, seen] = outlook;
  std::vector<Tile> quarries;
  for (const SeenAdmirer& admirer : seen.admirers) {
    const bool is_his = !admirer.kneeling && within(admirer.position, seen.partner, config.tuning.minotaur.roar_reach);
    if (admirer.is_gullible() && !is_his) quarries.push_back(maze::tile_at(admirer.position));
  }
  if (quarries.empty() || !tactics.roars) return std::nullopt;
  const Tile quarry = std::ranges::min(quarries, {}, [&](Tile it) { return ways.steps_to(it) + maze.from_her[it]; });
  const int32_t earshot = std::max((config.tuning.sisters->call_reach - 2_fx).round(), 2);
  return ways.plan(Task::gather, ways.best([&](Tile it) {
    return maze.in_court(it) || !is_open(maze.walls, it) || distance_squared(it, quarry) > earshot * earshot;
  }));
}

}  // namespace

Plan choose_plan(const HerOutlook& outlook, const Plan& current) {
  const Ways ways(outlook, false);
  const std::optional<Chore> chore = grape_chore(outlook, ways, current.task);
  const bool is_at_it = current.task == Task::fetch || current.task == Task::serve;
  const Ticks grape = outlook.config.tuning.needs.grape_ticks;
  if (chore && chore->slack < (outlook.tactics.hurries ? grape : grape / 2) + (is_at_it ? grape : 0))
    return chore->plan;
  const bool has_train = std::ranges::any_of(outlook.seen.admirers, &SeenAdmirer::following);
  if (has_train && !(chore && is_at_it)) return lead_train(outlook);
  if (chore && (is_at_it || chore->slack < 2 * grape)) return chore->plan;
  if (std::optional<Plan> plan = gather_admirers(outlook, ways)) return *std::move(plan);
  return chore ? chore->plan : ways.plan(Task::rest, maze::tile_at(outlook.her.position));
}

}  // namespace clew::guard::sisters
