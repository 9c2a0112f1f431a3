#include "games/deep/rules/rules.hpp"

#include "core/error.hpp"
#include "games/deep/rules/creatures.hpp"
#include "games/deep/rules/drawn_reef.hpp"
#include "games/deep/rules/fish.hpp"
#include "games/deep/rules/hits.hpp"
#include "games/deep/rules/homecoming/homecoming.hpp"
#include "games/deep/rules/hunt/hunt.hpp"
#include "games/deep/rules/reef_generator.hpp"
#include "games/deep/rules/stocking.hpp"
#include "sim/game_of.hpp"

namespace clew::deep {

Config Rules::configure(const sim::Setup& setup) {
  Config config{.tuning = decoded_in_full<Tuning>(setup.tuning), .seed = setup.seed, .trial = setup.trial.has_value()};
  require(config.tuning.homecoming.has_value() == (setup.mode == homecoming_mode),
          "the table homecoming is for the mode of that name");
  require(config.tuning.hunt.has_value() == (setup.mode == hunt_mode), "the table hunt is for the mode of that name");
  require(!config.tuning.hunt || !config.trial, "The Hunt has no trials");
  if (config.tuning.homecoming) return configure_homecoming(setup, config.tuning);
  Random random = Random::stream(setup.seed, "level", 1);
  require(hatchlings_in_kit(setup).empty(), "only Homecoming has hatchlings");
  if (is_drawn(setup)) {
    lay_drawn_reef(setup, config, random);
  } else {
    config.reef = setup.maze.empty() ? carve_reef(config.tuning.reef, random) : adopt_maze(setup.maze);
    lay_traps(config.tuning.reef, config.reef, random);
    config.start = stock_reef(config.tuning, config.reef, random);
  }
  config.start.random = Random::stream(setup.seed, "play");
  if (config.tuning.hunt) begin_hunt(config);
  return config;
}

State Rules::start(const Config& config) { return config.start; }

void Rules::step(const Config& config, State& state, const sim::Inputs& inputs, Events& events) {
  if (state.hunt) return step_hunt(config, state, inputs, events);
  const sim::Input& input = inputs.front();
  if (state.homecoming) return step_homecoming(config, state, input, events);
  ++state.ticks;
  swim(config.tuning, config.reef, state.fish, sim::movement(input));
  count_down(state.fish.stun);
  count_down(state.fish.ink);
  count_down(state.flash);
  reinforce(config, state);
  collect_eggs(config, state, events);
  visit_home(config, state, !config.trial && input.buttons.has(sim::Button::action), events);
  if (outcome(state)) return;
  move_creatures(config, state, events);
  land_hits(config, state, events);
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  if (state.hunt) return state.hunt->phase == HuntPhase::over ? std::optional(sim::Outcome::won) : std::nullopt;
  if (state.fish.hp == 0) return sim::Outcome::lost;
  if (state.homecoming) {
    if (!state.homecoming->fate) return std::nullopt;
    return state.homecoming->fate == Fate::goal ? sim::Outcome::won : sim::Outcome::lost;
  }
  if (state.eggs.empty() && eggs_left(state) == 0) return sim::Outcome::won;
  if (state.stayed_home) return sim::Outcome::quit;
  return std::nullopt;
}

std::vector<std::string_view> Rules::offered(const Config& /*config*/, const State& state) {
  return state.homecoming ? state.homecoming->offer.ids_in(names_of<Hatchling>) : std::vector<std::string_view>();
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{
      .id = "deep",
      .revisions = {{.modes = {"standard", homecoming_mode}, .modes_for_two = {{hunt_mode}}}},
      .largest_maze = largest_maze,
      .largest_trial = largest_drawn_reef,
      .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::deep
