#include "games/deep/rules/hunt/quarry.hpp"

#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/hits.hpp"
#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"

namespace clew::deep {
namespace {

/// The fish leaves a trace each time that it has swum this far.
constexpr Fixed trace_spacing = 0.8_fx;

void splash(State& state) { state.hunt->wake.push_back({.at = state.fish.at, .splash = true}); }

void leave_wake(const Config& config, State& state) {
  Hunt& hunt = *state.hunt;
  for (Trace& trace : hunt.wake) ++trace.age;
  std::erase_if(hunt.wake, [&](const Trace& it) { return it.age >= config.tuning.hunt->wake.ticks; });
  const Point at = state.fish.at;
  if (within(at, hunt.last_trace, trace_spacing)) return;
  hunt.last_trace = at;
  if (!config.reef.trap_at(maze::tile_at(at)).kelp && !is_sheltered(config, at))
    hunt.wake.push_back({.at = at, .eggs = state.collected});
}

void flare(const Config& config, State& state, Events& events) {
  const QuarryTuning& tuning = config.tuning.hunt->fish;
  state.hunt->flare_rest = tuning.flare_rest_ticks;
  state.flash = std::max<Ticks>(state.flash, tuning.flare_ticks);
  splash(state);
  Creature& angler = angler_of(state);
  const bool dazzled = is_hidden(state, angler) && within(angler.at, state.fish.at, tuning.flare_reach);
  if (dazzled) angler.begin(Action::stunned, tuning.dazzle_ticks);
  events.emplace_back(Flared{dazzled});
}

void string_eggs(const Config& config, State& state, Events& events) {
  const auto take = [&](Point at, bool from_turtle) {
    if (!within(at, state.fish.at, touch_reach)) return false;
    ++state.collected;
    splash(state);
    events.emplace_back(egg_collected(config.tuning, state, at, from_turtle));
    return true;
  };
  std::erase_if(state.eggs, [&](Tile egg) { return take(centre_of(egg), false); });
  for (Creature& turtle : state.creatures) {
    while (turtle.eggs > 0 && take(turtle.at, true)) --turtle.eggs;
  }
}

void bring_home(const Config& config, State& state, Events& events) {
  if (state.collected == 0 || !is_home(config, state)) return;
  Feats& feats = state.hunt->feats[state.hunt->fish];
  const int32_t eggs = std::exchange(state.collected, 0);
  feats.eggs_home += eggs;
  feats.longest_string = std::max(feats.longest_string, eggs);
  events.emplace_back(EggsHatched{eggs, eggs, feats.eggs_home});
}

}  // namespace

Fixed laden_pace(const Tuning& tuning, const State& state) {
  const QuarryTuning& fish = tuning.hunt->fish;
  return std::max<Fixed>(1_fx - Fixed(fish.drag) * state.collected, fish.slowest);
}

void play_fish(const Config& config, State& state, const sim::Input& input, Events& events) {
  swim(config.tuning, config.reef, state.fish, sim::movement(input) * laden_pace(config.tuning, state));
  for (Ticks* timer : {&state.fish.stun, &state.fish.ink, &state.flash, &state.hunt->flare_rest}) count_down(*timer);
  leave_wake(config, state);
  if (input.buttons.has(sim::Button::action) && state.hunt->flare_rest == 0 && state.fish.stun == 0)
    flare(config, state, events);
  string_eggs(config, state, events);
  bring_home(config, state, events);
  visit_home(config, state, false, events);
}

void land_stings(const Config& config, State& state, Events& events) {
  for (Creature& enemy : state.creatures) {
    if (enemy.kind == Kind::angler || !would_hit(state.fish, enemy)) continue;
    hit(config.tuning, state, enemy, events);
    splash(state);
  }
}

}  // namespace clew::deep
