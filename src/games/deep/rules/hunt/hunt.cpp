#include "games/deep/rules/hunt/hunt.hpp"

#include "games/deep/rules/creatures.hpp"
#include "games/deep/rules/hunt/angler.hpp"
#include "games/deep/rules/hunt/quarry.hpp"

namespace clew::deep {
namespace {

void enter(Hunt& hunt, HuntPhase phase, Ticks ticks) {
  hunt.phase = phase;
  hunt.clock = ticks;
}

void play_half(const Config& config, State& state, const sim::Inputs& inputs, Events& events) {
  Hunt& hunt = *state.hunt;
  play_fish(config, state, inputs[hunt.fish], events);
  play_angler(config, state, inputs[hunt.angler()], events);
  move_creatures(config, state, events);
  land_bite(config, state, events);
  land_stings(config, state, events);
  if (hunt.clock > 0 && state.fish.hp > 0 && state.collected + eggs_left(state) > 0) return;
  state.fish.velocity = {};
  enter(hunt, HuntPhase::result, config.tuning.hunt->half.result_ticks);
  events.emplace_back(HalfEnded{hunt.half(), hunt.fish, hunt.feats[hunt.fish].eggs_home});
}

void change_places(const Config& config, State& state) {
  State next = config.start;
  next.ticks = state.ticks;
  next.hunt->fish = state.hunt->angler();
  next.hunt->feats = state.hunt->feats;
  state = std::move(next);
}

}  // namespace

void begin_hunt(Config& config) {
  config.start.hunt = Hunt{.clock = config.tuning.hunt->half.ready_ticks, .last_trace = config.start.fish.at};
}

void step_hunt(const Config& config, State& state, const sim::Inputs& inputs, Events& events) {
  Hunt& hunt = *state.hunt;
  ++state.ticks;
  count_down(hunt.clock);
  if (hunt.phase == HuntPhase::playing) return play_half(config, state, inputs, events);
  if (hunt.clock > 0) return;
  if (hunt.phase == HuntPhase::ready) {
    enter(hunt, HuntPhase::playing, seconds(config.tuning.hunt->half.seconds));
    events.emplace_back(HalfBegan{hunt.half(), hunt.fish});
  } else if (hunt.half() == 1) {
    change_places(config, state);
  } else {
    enter(hunt, HuntPhase::over, 0);
  }
}

Ticks ticks_left(const Tuning& tuning, const Hunt& hunt) {
  if (hunt.phase == HuntPhase::ready) return seconds(tuning.hunt->half.seconds);
  return hunt.phase == HuntPhase::playing ? hunt.clock : 0;
}

}  // namespace clew::deep
