#include "games/chests/rules/rules.hpp"

#include "core/error.hpp"
#include "games/chests/rules/drawn_level.hpp"
#include "games/chests/rules/level_generator.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/riddles.hpp"
#include "games/chests/rules/turns/turns.hpp"
#include "games/chests/rules/walking.hpp"
#include "sim/game_of.hpp"

namespace clew::chests {
namespace {

void win_level(const Config& config, State& state, Events& events) {
  score_level(config, state, 0, events);
  if (config.drawn)
    state.escaped = true;
  else
    begin_level(config, state, state.level + 1);
}

void always_give_thread(sim::Setup& setup) {
  setup.tuning.merge(Value::map({{"player", Value::map({{"thread", true}})}}));
}

}  // namespace

Config Rules::configure(const sim::Setup& setup) {
  Config config{decoded_in_full<Tuning>(setup.tuning), setup.seed};
  if (setup.trial) config.kit = read_kit(config.tuning, *setup.trial);
  if (setup.trial && !setup.maze.empty()) {
    config.drawn = read_level(config.tuning, setup.maze, *setup.trial);
    if (config.tuning.riddles) config.tuning.riddles->goal.value = config.tuning.levels.first;
  } else if (!setup.maze.empty()) {
    config.own = adopt_maze(setup.maze);
  }
  require(config.tuning.riddles.has_value() == (setup.mode == riddles_mode),
          "the table riddles is for the mode of that name");
  require(config.tuning.turns.has_value() == (setup.mode == turns_mode),
          "the table turns is for the mode of that name");
  require(!config.tuning.turns || !setup.trial, "a trial is for one player");
  if (config.tuning.riddles && !config.drawn) validate_riddles_setup(config);
  return config;
}

State Rules::start(const Config& config) {
  State state;
  begin_level(config, state, config.tuning.levels.first);
  if (config.tuning.riddles) start_riddles(config, state);
  if (config.tuning.turns) start_turns(config, state);
  return state;
}

void Rules::step(const Config& config, State& state, const sim::Inputs& inputs, Events& events) {
  const sim::Input& input = inputs[turn(state)];
  if (state.turns) return step_turns(config, state, input, events);
  if (state.riddles) return step_riddles(config, state, input, events);
  pass_tick(state);
  const bool was_on_exit = is_on_exit(state);
  walk_freely(config, state, input);
  if (const std::optional<Tile> chest = chest_clicked(config, state, input)) open_chest(config, state, *chest, events);
  if (state.fatal || !is_on_exit(state)) return;
  if (has_key(state))
    win_level(config, state, events);
  else if (!was_on_exit)
    events.emplace_back(ExitLocked{});
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  if (state.turns) return winner_of_match(*state.turns) ? std::optional(sim::Outcome::won) : std::nullopt;
  if (has_won(state)) return sim::Outcome::won;
  return state.fatal || has_met(state, Fate::dark) ? std::optional(sim::Outcome::lost) : std::nullopt;
}

std::vector<std::string_view> Rules::offered(const Config& /*config*/, const State& state) {
  return state.riddles ? state.riddles->offer.ids_in(names_of<Ware>) : std::vector<std::string_view>();
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "chests",
                                  .revisions = {{},
                                                {.modes = {"standard", riddles_mode},
                                                 .modes_for_two = {{turns_mode, sim::Seating::in_turns}},
                                                 .upgrade = always_give_thread}},
                                  .levels = highest_level,
                                  .largest_maze = largest_own_maze,
                                  .largest_trial = largest_drawn_level,
                                  .race = sim::RaceStyle::mirrored,
                                  .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::chests
