#include "games/guard/rules/rules.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/days.hpp"
#include "games/guard/rules/masonry.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/traps.hpp"
#include "sim/game_of.hpp"

namespace clew::guard {
namespace {

std::optional<Cause> why_she_leaves(const Day& day) {
  if (day.refusal == 0) return Cause::refusal;
  const std::optional<Need> need = unmet_need(day);
  if (!need) return std::nullopt;
  return need == Need::her_food || need == Need::his_food ? Cause::hunger : Cause::thirst;
}

void leave_no_trail(sim::Setup& setup) {
  setup.tuning.merge(Value::map({{"traps", Value::map({{"trail_blocks", 0}})}}));
}

}  // namespace

Config Rules::configure(const sim::Setup& setup) {
  const auto mode = decoded<Mode>(setup.mode);
  const auto tuning = decoded_in_full<Tuning>(setup.tuning);
  require(tuning.needs.shortest_trip_seconds <= tuning.needs.longest_trip_seconds,
          "needs: shortest_trip_seconds is more than longest_trip_seconds");
  return {.seed = setup.seed,
          .mode = mode,
          .tuning = tuning,
          .labyrinths = build_labyrinths(setup.seed, mode == Mode::endless ? last_new_maze : story_days),
          .snares_lie_on_his_trail = setup.revision >= 2,
          .admirers_avoid_own_snares = setup.revision >= 2};
}

State Rules::start(const Config& config) {
  State state;
  dawn(config, state);
  return state;
}

void Rules::step(const Config& config, State& state, const sim::Input& input, Events& events) {
  Day& day = state.day;
  if (day.ledger.won) {
    pass_night(config, state);
    events.emplace_back(DayBegan{state.level});
    return;
  }
  Turn turn{config, config.tuning, config.maze_of(state.level), state.level, day, events};
  ++day.clock;
  move_minotaur(turn, input);
  leave_trail(turn);
  admit_admirers(turn);
  move_admirers(turn);
  age_traps(day);
  hear_praise(config.tuning.day, day);
  tend_needs(turn);

  state.lost = why_she_leaves(day);
  if (state.lost || day.clock < config.tuning.day.ticks) return;
  day.ledger.won = true;
  state.finished = config.mode != Mode::endless && state.level == story_days;
  events.emplace_back(LevelWon{state.level});
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  if (state.lost) return sim::Outcome::lost;
  if (state.finished) return sim::Outcome::won;
  return std::nullopt;
}

bool Rules::can_retry(const Config& config, const State& /*state*/) { return config.mode != Mode::endless; }

void Rules::retry(const Config& config, State& state, Events& events) {
  ++state.retries;
  dawn(config, state);
  events.emplace_back(DayBegan{state.level});
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "guard",
                                  .revisions = {{.modes = {"story", "endless", "hardship"}},
                                                {.modes = {"story", "endless", "hardship"}, .upgrade = leave_no_trail}},
                                  .levels = last_new_maze,
                                  .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::guard
