#include "games/deep/rules/homecoming/homecoming.hpp"

#include "games/deep/rules/creatures.hpp"
#include "games/deep/rules/drawn_reef.hpp"
#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/homecoming/egg_string.hpp"
#include "games/deep/rules/homecoming/hazards.hpp"
#include "games/deep/rules/homecoming/meddling.hpp"
#include "games/deep/rules/homecoming/moves.hpp"
#include "games/deep/rules/homecoming/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/rules/reef_generator.hpp"
#include "games/deep/rules/stocking.hpp"

namespace clew::deep {
namespace {

Config make_reef(const sim::Setup& setup, const Tuning& tuning, ReefKind kind) {
  const HomecomingTuning& mode = *tuning.homecoming;
  Config config{.tuning = tuning, .seed = setup.seed, .trial = setup.trial.has_value()};
  config.tuning.reef.kelp_beds = mode.reefs.kelp_beds[index_of(kind)];
  Random random = Random::stream(setup.seed, "level", level_of(kind));
  if (is_drawn(setup)) {
    lay_drawn_reef(setup, config, random);
    auto& quota = config.tuning.homecoming->reefs.quota[index_of(kind)];
    if (quota > eggs_left(config.start)) quota = {eggs_left(config.start)};
  } else {
    config.reef = setup.maze.empty() ? carve_reef(tuning.reef, random) : adopt_maze(setup.maze);
    lay_traps(config.tuning.reef, config.reef, random);
    lay_hazards(tuning, kind, config.reef, random);
    config.start = stock_reef(tuning, config.reef, random);
    add_natives(tuning, kind, config.reef, config.start, random);
  }
  config.start.random = Random::stream(setup.seed, "play", level_of(kind));
  config.start.homecoming = Homecoming{.reef = kind,
                                       .stay = {.tide = seconds(mode.reefs.tide_seconds[index_of(kind)]),
                                                .breath = mode.dart.count * mode.dart.breath_ticks},
                                       .hatchlings = hatchlings_in_kit(setup)};
  return config;
}

void enter_next_reef(const Config& whole, State& state, Events& events) {
  Homecoming run = std::move(*state.homecoming);
  State next = whole.later_reefs[index_of(run.reef)].start;
  run.reef = next.homecoming->reef;
  run.stay = next.homecoming->stay;
  events.emplace_back(ReefEntered{run.reef});
  next.homecoming = std::move(run);
  next.fish.hp = state.fish.hp;
  next.ticks = state.ticks;
  state = std::move(next);
}

void pick_hatchling(const Config& whole, State& state, const sim::Input& input, Events& events) {
  const std::optional<int32_t> option = state.homecoming->offer.take(input);
  if (!option) return;
  state.homecoming->hatchlings.push_back(every<Hatchling>[*option]);
  events.emplace_back(sim::Picked{std::string(names_of<Hatchling>[*option])});
  enter_next_reef(whole, state, events);
}

void leave_reef(const Config& config, Homecoming& run, Events& events) {
  if (run.stay.eggs_home < quota_of(config.tuning, run)) {
    run.fate = Fate::tide;
  } else if (is_last_reef(config, run)) {
    run.fate = Fate::goal;
  } else {
    std::vector<int32_t> weights(every<Hatchling>.size(), 1);
    for (const Hatchling it : run.hatchlings) weights[index_of(it)] = 0;
    Random random = Random::stream(config.seed, "hatchlings", level_of(run.reef));
    events.emplace_back(run.offer.open(names_of<Hatchling>, weights, random));
  }
}

void pass_time(State& state) {
  Stay& stay = state.homecoming->stay;
  ++state.ticks;
  for (Ticks* timer : {&state.fish.stun, &state.fish.ink, &state.flash, &stay.tide, &stay.glitter, &stay.decoy.left,
                       &stay.decoy_rest}) {
    count_down(*timer);
  }
  for (std::vector<Passing>* things : {&stay.scattered, &stay.clouds}) {
    for (Passing& it : *things) count_down(it.left);
    std::erase_if(*things, [](const Passing& it) { return it.left == 0; });
  }
}

void note_creatures(const Config& config, State& state) {
  const Fixed sight = sight_of(config.tuning, state).lantern;
  for (const Creature& it : state.creatures) {
    if (!within(it.at, state.fish.at, sight) || !(it.mind || is_rooted(it.kind))) continue;
    if (is_lit(config, state, it.at)) state.homecoming->met.add(name_of(it.kind));
  }
}

}  // namespace

Config configure_homecoming(const sim::Setup& setup, const Tuning& tuning) {
  Config config = make_reef(setup, tuning, ReefKind::forest);
  if (config.trial) return config;
  for (const ReefKind kind : {ReefKind::wreck, ReefKind::vents})
    config.later_reefs.push_back(make_reef(setup, tuning, kind));
  return config;
}

int32_t quota_of(const Tuning& tuning, const Homecoming& run) {
  return tuning.homecoming->reefs.quota[index_of(run.reef)];
}

bool can_leave(const Config& config, const State& state) {
  return is_home(config, state) && state.homecoming->stay.eggs_home >= quota_of(config.tuning, *state.homecoming);
}

void step_homecoming(const Config& whole, State& state, const sim::Input& input, Events& events) {
  Homecoming& run = *state.homecoming;
  if (run.offer.is_open()) return pick_hatchling(whole, state, input, events);
  const Config& config = current_reef(whole, state);
  move_fish(config, state, input, events);
  pass_time(state);
  gather_eggs(config, state, events);
  visit_home(config, state, false, events);
  hatch_eggs(config, state, events);
  if (run.stay.tide == 0) events.emplace_back(TideTurned{std::exchange(state.collected, 0)});
  const bool nothing_left = config.trial && eggs_left(state) == 0 && run.stay.scattered.empty();
  if (run.stay.tide == 0 || ((nothing_left || input.buttons.has(sim::Button::use)) && can_leave(config, state)))
    return leave_reef(config, run, events);
  work_hazards(config, state, events);
  update_minds(config, state, events);
  move_creatures(config, state, events);
  meddle(config, state, events);
  land_homecoming_hits(config, state, events);
  note_creatures(config, state);
}

}  // namespace clew::deep
