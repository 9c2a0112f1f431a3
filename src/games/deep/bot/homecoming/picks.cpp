#include "games/deep/bot/homecoming/picks.hpp"

namespace clew::deep {
namespace {

constexpr int32_t heavy_string = 6;

/// Roughly in points on the next reef.
int32_t gain_from(Hatchling hatchling, const State& state, const Experience& last) {
  const auto in_seconds = [](Ticks ticks) { return ticks / ticks_per_second; };
  const Homecoming& run = *state.homecoming;
  const bool sharks_next = run.reef == ReefKind::wreck;
  switch (hatchling) {
    case Hatchling::scout: return 11 + 2 * eggs_left(state);
    case Hatchling::decoy: return 12 + 4 * last.bites + last.darting / 12;
    case Hatchling::fetcher: return 10 + 5 * (last.bites + last.stings);
    case Hatchling::lookout: return (sharks_next ? 24 : 16) + 3 * last.bites;
    case Hatchling::nurse: return 12 + (full_health - state.fish.hp) / 2;
    case Hatchling::guard: return 17 + 8 * last.bites;
    case Hatchling::inky: return 12 + last.darting / 5;
    case Hatchling::weaver: return 10 + in_seconds(last.in_kelp);
    case Hatchling::porter: return 8 + in_seconds(last.laden) / 2;
    case Hatchling::owl: return 8 + in_seconds(last.doused) / 3;
    case Hatchling::twin: return 2 * run.longest_string + 4;
    default: return (sharks_next ? 0 : 6) + in_seconds(last.doused + last.laden) / 5;
  }
}

}  // namespace

void Experience::note(const Config& config, const State& state) {
  const Stay& stay = state.homecoming->stay;
  if (stay.doused) ++doused;
  if (stay.dart > 0) ++darting;
  if (state.collected >= heavy_string) ++laden;
  if (config.reef.trap_at(maze::tile_at(state.fish.at)).kelp) ++in_kelp;
  if (std::exchange(hp, state.fish.hp) > state.fish.hp && state.last_hit_by)
    ++(is_hunter(*state.last_hit_by) ? bites : stings);
}

int32_t best_pick(bots::Skill skill, const State& state, const Experience& last) {
  if (skill == bots::Skill::novice) return 0;
  const auto gain = [&](int32_t option) { return gain_from(every<Hatchling>[option], state, last); };
  return state.homecoming->offer.best_place(gain);
}

}  // namespace clew::deep
