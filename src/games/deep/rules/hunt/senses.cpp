#include "games/deep/rules/hunt/senses.hpp"

#include "games/deep/rules/light.hpp"

namespace clew::deep {

const Creature& angler_of(const State& state) {
  return *std::ranges::find(state.creatures, Kind::angler, &Creature::kind);
}

Creature& angler_of(State& state) { return *std::ranges::find(state.creatures, Kind::angler, &Creature::kind); }

std::vector<Tile> seeming_eggs(const State& state) {
  std::vector<Tile> eggs = state.eggs;
  if (!state.hunt || !is_hidden(state, angler_of(state))) return eggs;
  const Tile lure = maze::tile_at(angler_of(state).at);
  if (std::ranges::count(eggs, lure) == 0) eggs.push_back(lure);
  return eggs;
}

bool is_sheltered(const Config& config, Point at) {
  return within(at, centre_of(config.reef.home), config.tuning.hunt->fish.shelter);
}

bool angler_sees(const Config& config, const State& state, Point at) {
  const Point eye = angler_of(state).at;
  return within(at, eye, config.tuning.hunt->angler.sight) && can_see(config.reef.walls, eye, at);
}

bool angler_feels(const Tuning& tuning, const State& state, const Trace& trace) {
  const WakeTuning& wake = tuning.hunt->wake;
  const Creature& angler = angler_of(state);
  const Fixed keener = is_hidden(state, angler) ? Fixed(wake.lying) : 0_fx;
  return trace.splash || within(trace.at, angler.at, keener + wake.reach + Fixed(wake.per_egg) * trace.eggs);
}

const Trace* latest_trace(const Tuning& tuning, const State& state) {
  const Trace* latest = nullptr;
  for (const Trace& trace : state.hunt->wake) {
    if (angler_feels(tuning, state, trace)) latest = &trace;
  }
  return latest;
}

}  // namespace clew::deep
