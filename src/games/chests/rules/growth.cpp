#include "games/chests/rules/growth.hpp"

namespace clew::chests {
namespace {

constexpr int32_t fewest_chambers = 4;
constexpr int32_t most_chambers = largest_side / 2;

}  // namespace

Plan plan_of(const LevelTuning& tuning, int32_t level) {
  const auto chests_in = [&](int32_t chambers) {
    return (Fixed::whole(chambers * chambers) / tuning.chambers_per_chest).round();
  };
  int32_t chests = tuning.first_chests + std::max<int32_t>(level - tuning.steep_until, 0);
  for (int32_t gain = 1; gain < std::min<int32_t>(level, tuning.steep_until); ++gain)
    chests += std::min<int32_t>(gain, tuning.steepest_gain);
  chests = std::min(chests, chests_in(most_chambers));
  int32_t chambers = fewest_chambers;
  while (chests_in(chambers) < chests) ++chambers;
  return {2 * chambers + 1, chests, level >= tuning.loops_from ? chambers : 0};
}

Plan plan_of(const Config& config, int32_t level) {
  const LevelTuning& tuning = config.tuning.levels;
  if (config.tuning.riddles) return plan_of(tuning, std::min<int32_t>(level, config.tuning.riddles->goal));
  if (!config.own || level <= tuning.first) return plan_of(tuning, level);
  const maze::Walls& walls = config.own->walls;
  const auto own_chests = static_cast<int32_t>(dead_ends(walls).size()) - 1;
  const auto is_larger = [&](const Plan& plan) {
    return plan.side == largest_side || (plan.side >= std::max(walls.width, walls.height) && plan.chests > own_chests);
  };
  int32_t skipped = 0;
  while (!is_larger(plan_of(tuning, tuning.first + 1 + skipped))) ++skipped;
  return plan_of(tuning, level + skipped);
}

bool is_own_maze(const Config& config, int32_t level) { return config.own && level == config.tuning.levels.first; }

Ticks par_of(const Config& config, int32_t level) {
  if (config.drawn) {
    const Ids& ids = config.drawn->ids;
    return (ids.width * ids.height - count_of(ids, Id::wall)) * config.tuning.levels.par_ticks_per_block;
  }
  const Plan plan = plan_of(config, level);
  const int32_t chambers = (plan.side / 2) * (plan.side / 2);
  const int32_t blocks = is_own_maze(config, level) ? static_cast<int32_t>(open_tiles(config.own->walls).size())
                                                    : 2 * chambers - 1 + plan.loops;
  return blocks * config.tuning.levels.par_ticks_per_block;
}

void score_level(const Config& config, State& state, int32_t treasure, Events& events) {
  const Ticks par = par_of(config, state.level);
  const int32_t points = points_for(par, state.clock) + treasure;
  state.score += points;
  events.emplace_back(LevelWon{state.level, state.clock, par, points, count_of(state.ids, Id::opened),
                               count_of(state.ids, Id::chest), state.clock < par});
}

}  // namespace clew::chests
