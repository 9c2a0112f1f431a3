#include "games/knight/rules/rules.hpp"

#include "core/error.hpp"
#include "games/knight/rules/ants.hpp"
#include "games/knight/rules/descent/descent.hpp"
#include "games/knight/rules/drawn_floor.hpp"
#include "games/knight/rules/floor_generator.hpp"
#include "games/knight/rules/knight.hpp"
#include "games/knight/rules/wizards.hpp"
#include "sim/game_of.hpp"

namespace clew::knight {

Config Rules::configure(const sim::Setup& setup) {
  const auto tuning = decoded_in_full<Tuning>(setup.tuning);
  require(tuning.descent.has_value() == (setup.mode == "descent"), "the table descent is for the mode of that name");
  Config config{setup.seed, tuning};
  if (setup.trial) config.kit = read_kit(tuning, *setup.trial);
  if (setup.trial && !setup.maze.empty()) config.drawn = read_floor(tuning, setup.maze, *setup.trial);
  return config;
}

State Rules::start(const Config& config) {
  if (config.tuning.descent) return descent::start(config);
  State state{.random = Random::stream(config.seed, "play")};
  enter_floor(state, 1, generate_floor(config, 1));
  return state;
}

void Rules::step(const Config& config, State& state, const sim::Input& input, Events& events) {
  if (state.descent) return descent::play_tick(config, state, input, events);
  if (state.knight.action == KnightAction::descending) {
    state.knight.busy.advance();
    if (!state.knight.busy.running()) enter_floor(state, state.level + 1, generate_floor(config, state.level + 1));
    return;
  }
  --state.ticks_left;
  move_knight(config.tuning, state, input.buttons, events);
  if (state.knight.action == KnightAction::descending) return;
  for (Enemy& enemy : state.floor.enemies) {
    if (enemy.kind == EnemyKind::ant) {
      move_ant(config.tuning, state, enemy, events);
    } else {
      move_wizard(config.tuning.wizard, state, enemy, events);
    }
  }
  move_balls(config.tuning, state, events);
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  if (state.has_left_drawn_floor()) return sim::Outcome::won;
  if (state.descent) return descent::outcome(state);
  if (state.floors_won == last_floor) return sim::Outcome::won;
  if (state.knight.hp == 0 || state.ticks_left == 0) return sim::Outcome::lost;
  return std::nullopt;
}

std::vector<std::string_view> Rules::offered(const Config& /*config*/, const State& state) {
  return state.descent ? state.descent->offer.ids_in(names_of<descent::Charm>) : std::vector<std::string_view>();
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "knight",
                                  .revisions = {{.modes = {"standard", "descent"}}},
                                  .levels = last_floor,
                                  .largest_trial = largest_drawn_floor,
                                  .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::knight
