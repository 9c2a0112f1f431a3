#include "games/guard/bot/siege/nights.hpp"

#include "games/guard/rules/routes.hpp"
#include "games/guard/rules/siege/processions.hpp"
#include "games/guard/rules/siege/works.hpp"

namespace clew::guard::siege {
namespace {

/// How many processions will cross each block tomorrow.
maze::Grid<int32_t> traffic_of(const Siege& siege) {
  auto traffic = maze::Grid<int32_t>::like(siege.maze.walls);
  for (const Procession& procession : siege.processions) {
    for (const Tile tile : route_of(siege.maze, procession)) ++traffic[tile];
  }
  return traffic;
}

/// Long ways are good, and so are ways that share a door, since one roar then meets them all.
int32_t merit_of(const Siege& siege) {
  constexpr int32_t long_enough = 56;
  int32_t merit = 0;
  std::array<int32_t, gate_count> by_door{};
  for (const Procession& procession : siege.processions) {
    const Path& route = route_of(siege.maze, procession);
    merit += std::min(static_cast<int32_t>(route.size()), long_enough);
    ++by_door[door_of(siege.maze, procession)];
  }
  return merit + 30 * std::ranges::max(by_door);
}

/// The block with a `job` that `worth` rates highest, if any is above zero.
std::optional<Tile> best_block(const SiegeTuning& tuning, const Siege& siege, Job job, auto&& worth) {
  std::optional<Tile> best;
  int32_t most = 0;
  for (const Tile tile : siege.maze.walls.area()) {
    if (job_at(siege, tile) != job || std::ranges::count(siege.tonight, tile) > 0) continue;
    const int32_t value = worth(tile);
    if (value <= most || hitch_at(tuning, siege, tile)) continue;
    most = value;
    best = tile;
  }
  return best;
}

std::optional<Tile> best_wall(const SiegeTuning& tuning, const Siege& siege, const maze::Grid<int32_t>& traffic) {
  const int32_t now = merit_of(siege);
  return best_block(tuning, siege, Job::build, [&](Tile tile) {
    if (traffic[tile] == 0 || hitch_at(tuning, siege, tile)) return 0;
    Siege after = siege;
    work(after, tile);
    return merit_of(after) - now;
  });
}

std::optional<Tile> next_job(const Tactics& tactics, const SiegeTuning& tuning, const Siege& siege) {
  const maze::Grid<int32_t> traffic = traffic_of(siege);
  const auto steps = [&](Tile tile) { return siege.maze.from_her[tile]; };
  const auto for_vine = [&](Tile tile) { return 100 - 2 * steps(bunch_of(tile)) + traffic[bunch_of(tile)]; };
  const auto for_pit = [&](Tile tile) {
    const bool crowded = std::ranges::any_of(siege.pits, [&](Tile pit) { return chebyshev(pit, tile) <= 2; });
    return traffic[tile] == 0 || crowded ? 0 : 100 + 4 * traffic[tile] - steps(tile);
  };
  if (const auto vine = best_block(tuning, siege, Job::plant, for_vine)) return vine;
  if (const auto pit = best_block(tuning, siege, Job::dig, for_pit)) return pit;
  if (!tactics.forecasts) return std::nullopt;
  const auto is_idle = [&](Tile pit) { return traffic[pit] == 0 && jobs_left(tuning, siege) > 1 ? 1 : 0; };
  if (const auto pit = best_block(tuning, siege, Job::fill, is_idle)) return pit;
  return best_wall(tuning, siege, traffic);
}

/// What each looks worth on its card, in the order of Gift.
constexpr std::array<int32_t, every<Gift>.size()> appeal{8, 2, 9, 6, 7, 5, 8, 6, 7, 4, 5, 3, 1, 4, 2, 6, 7, 3};

int32_t worth(Gift gift, const State& state) {
  const Siege& siege = *state.siege;
  const auto coming = [&](Leader leader) {
    return static_cast<int32_t>(std::ranges::count(siege.processions, leader, &Procession::leader));
  };
  const auto with = [&](Gift other, int32_t gain) { return siege.has(other) ? gain : 0; };
  const int32_t suitor = state.level % days_per_suitor == 0 ? 1 : 0;
  const int32_t nights_left = siege_days - state.level;
  switch (gift) {
    case Gift::echo: return 12 + coming(Leader::runner) - coming(Leader::drummer) + with(Gift::whistle, 2);
    case Gift::conch: return 9 + with(Gift::frogs, 5) + coming(Leader::surveyor);
    case Gift::geese: return 12 + coming(Leader::shrub) + with(Gift::gossip, 3) - coming(Leader::wrestler);
    case Gift::bellows: return 9 + state.level / 2 + with(Gift::trumpet, 3);
    case Gift::horns: return 11 + coming(Leader::drummer) + with(Gift::whistle, 2);
    case Gift::gossip: return 14 - coming(Leader::mourner) + with(Gift::geese, 2) + with(Gift::frogs, 2);
    case Gift::wax: return 10 + state.level / 3 + 6 * coming(Leader::midas) + coming(Leader::runner) / 2;
    case Gift::basket: return 10 + state.level / 3 + with(Gift::bookmark, 4);
    case Gift::bookmark: return 11 + with(Gift::basket, 4) + with(Gift::wax, 2);
    case Gift::thistles: return 10 + coming(Leader::runner) + coming(Leader::shrub) - with(Gift::geese, 2);
    case Gift::mask: return 8 + coming(Leader::wrestler) + 5 * suitor;
    case Gift::bell: return 7 + 4 * coming(Leader::shrub);
    case Gift::trowel: return 5 + nights_left;
    case Gift::frogs: return 9 + static_cast<int32_t>(siege.pits.size()) + with(Gift::conch, 3);
    case Gift::wine: return 7 + nights_left / 2 + static_cast<int32_t>(siege.vines.size());
    case Gift::trumpet: return 10 + coming(Leader::drummer) + with(Gift::bellows, 3);
    case Gift::whistle: return 11 + coming(Leader::wrestler) / 2 + with(Gift::horns, 2) + with(Gift::mask, 2);
    default: return 10 + with(Gift::bellows, 4) + 3 * suitor;
  }
}

}  // namespace

int32_t choose_job(const Tactics& tactics, const SiegeTuning& tuning, const Siege& siege) {
  if (!tactics.uses_the_maze || jobs_left(tuning, siege) <= 0) return sleep_choice;
  const std::optional<Tile> tile = next_job(tactics, tuning, siege);
  return tile ? choice_for(tuning, siege, *tile) : sleep_choice;
}

int32_t pick_gift(bots::Skill skill, const State& state) {
  if (skill == bots::Skill::novice) return 0;
  return state.siege->offer.best_place([&](int32_t option) {
    return skill == bots::Skill::regular ? appeal[option] : worth(every<Gift>[option], state);
  });
}

}  // namespace clew::guard::siege
