#include "games/knight/rules/rules.hpp"

#include "games/knight/rules/ants.hpp"
#include "games/knight/rules/floor_generator.hpp"
#include "games/knight/rules/knight.hpp"
#include "games/knight/rules/wizards.hpp"
#include "sim/game_of.hpp"

namespace clew::knight {
namespace {

void enter_floor(const Config& config, State& state, int32_t level) {
  state.level = level;
  state.floor = generate_floor(config, level);
  state.knight = {.body = {state.floor.start()}, .hp = state.knight.hp};
  state.hands.kept = false;
  state.hands.kept_turn.reset();
  state.hands.idle = 0;
}

}  // namespace

Config Rules::configure(const sim::Setup& setup) { return {setup.seed, decoded_in_full<Tuning>(setup.tuning)}; }

State Rules::start(const Config& config) {
  State state{.random = Random::stream(config.seed, "play")};
  enter_floor(config, state, 1);
  return state;
}

void Rules::step(const Config& config, State& state, const sim::Input& input, Events& events) {
  if (state.knight.action == KnightAction::descending) {
    state.knight.busy.advance();
    if (!state.knight.busy.running()) enter_floor(config, state, state.level + 1);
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
  if (state.floors_won == last_floor) return sim::Outcome::won;
  if (state.knight.hp == 0 || state.ticks_left == 0) return sim::Outcome::lost;
  return std::nullopt;
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "knight", .levels = last_floor, .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::knight
