#include "games/deep/rules/homecoming/moves.hpp"

#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/homecoming/meddling.hpp"
#include "games/deep/rules/homecoming/senses.hpp"

namespace clew::deep {
namespace {

constexpr Ticks decoy_ticks = seconds(5);
constexpr Ticks between_decoys = seconds(10);

void douse(State& state, bool held) {
  Stay& stay = state.homecoming->stay;
  if (std::exchange(stay.doused, held) || !held) return;
  if (!state.homecoming->has(Hatchling::decoy) || stay.decoy_rest > 0 || alarm_of(state) != Awareness::hunting) return;
  stay.decoy = {state.fish.at, decoy_ticks};
  stay.decoy_rest = between_decoys;
}

void start_dart(const Tuning& tuning, State& state, Point way, Events& events) {
  Stay& stay = state.homecoming->stay;
  stay.breath -= tuning.homecoming->dart.breath_ticks;
  stay.dart = tuning.homecoming->dart.ticks;
  stay.dart_way = with_length(way, 1_fx);
  make_noise(tuning, state, state.fish.at);
  if (state.homecoming->has(Hatchling::inky)) stay.clouds.push_back({state.fish.at, cloud_ticks});
  events.emplace_back(Darted{});
}

/// The pace, with what the block that the fish is in does to it.
Fixed pace_here(const Config& config, const State& state) {
  const Trap trap = config.reef.trap_at(maze::tile_at(state.fish.at));
  const Fixed pace = pace_of(config.tuning, state);
  if (trap.net) return pace * config.tuning.homecoming->hazards.net_pace;
  return trap.kelp && state.homecoming->has(Hatchling::weaver) ? pace / config.tuning.reef.kelp_speed : pace;
}

}  // namespace

Fixed pace_of(const Tuning& tuning, const State& state) {
  if (!state.homecoming) return 1_fx;
  const HomecomingTuning& mode = *tuning.homecoming;
  const int32_t eggs = state.homecoming->has(Hatchling::porter) ? state.collected / 2 : state.collected;
  const Fixed pace = std::max<Fixed>(mode.string.slowest, 1_fx - mode.string.drag * eggs);
  return state.homecoming->stay.doused ? pace * mode.doused.pace : pace;
}

bool can_dart(const Tuning& tuning, const State& state) {
  const Stay& stay = state.homecoming->stay;
  return stay.breath >= tuning.homecoming->dart.breath_ticks && stay.dart == 0 && state.fish.stun == 0;
}

void move_fish(const Config& config, State& state, const sim::Input& input, Events& events) {
  const DartTuning& dart = config.tuning.homecoming->dart;
  Stay& stay = state.homecoming->stay;
  const Point way = sim::movement(input);
  douse(state, input.buttons.has(sim::Button::action));
  stay.breath = std::min(stay.breath + 1, dart.count * dart.breath_ticks);
  // A press that comes before the fish has a way to go, or breath, is kept while the button is held.
  if (!input.buttons.has(sim::Button::alt)) {
    stay.dart_held = false;
  } else if (!stay.dart_held && way != Point{} && can_dart(config.tuning, state)) {
    stay.dart_held = true;
    start_dart(config.tuning, state, way, events);
  }
  if (stay.dart > 0 && way != Point{}) stay.dart_way = with_length(way, 1_fx);
  swim(config.tuning, config.reef, state.fish,
       stay.dart > 0 ? stay.dart_way * dart.pace : way * pace_here(config, state));
  count_down(stay.dart);
}

}  // namespace clew::deep
