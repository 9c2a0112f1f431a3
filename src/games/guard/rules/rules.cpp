#include "games/guard/rules/rules.hpp"

#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/days.hpp"
#include "games/guard/rules/drawn_maze.hpp"
#include "games/guard/rules/masonry.hpp"
#include "games/guard/rules/minotaur.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/parties.hpp"
#include "games/guard/rules/refusal.hpp"
#include "games/guard/rules/rehearsals.hpp"
#include "games/guard/rules/siege/processions.hpp"
#include "games/guard/rules/siege/siege.hpp"
#include "games/guard/rules/sisters/lures.hpp"
#include "games/guard/rules/sisters/phaedra.hpp"
#include "games/guard/rules/staging.hpp"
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

void keep_revision_1(sim::Setup& setup) {
  const Value whole_days = encode(std::vector<int32_t>(story_days, 100));
  setup.tuning.merge(Value::map({{"traps", Value::map({{"trail_blocks", 0}})},
                                 {"day", Value::map({{"length_percent", whole_days}, {"first", 1}})}}));
}

/// Siege has one maze, that of the story's third day, and the player changes it.
std::vector<Labyrinth> labyrinths_of(Mode mode, const sim::Setup& setup) {
  if (!setup.maze.empty()) return {drawn_labyrinth(setup.maze, setup.trial->pieces)};
  if (is_siege(mode)) return {build_labyrinths(setup.seed, 3).back()};
  return build_labyrinths(setup.seed, mode == Mode::endless ? last_new_maze : story_days);
}

/// Either seat may make a night's choice, and the first seat's stands if both do.
const sim::Input& chooser(const State& state, const sim::Inputs& inputs) {
  return state.sisters && inputs.front().choice == sim::no_choice ? inputs.back() : inputs.front();
}

void pass_time(Turn& turn, State& state, const sim::Inputs& inputs) {
  ++turn.day.clock;
  move_minotaur(turn, inputs[sisters::minotaur_seat]);
  if (state.sisters) {
    sisters::move_phaedra(turn, inputs[sisters::phaedra_seat]);
    sisters::lure_admirers(turn);
  }
  leave_trail(turn);
  state.siege ? siege::admit_processions(turn) : admit_admirers(turn);
  move_admirers(turn);
  if (turn.config.parties_arrive_together && !state.siege) overhear(turn, state.verses.value);
  age_traps(turn.day);
  hear_praise(turn.tuning.day, turn.day,
              state.siege ? siege::voices_heard(*state.siege, turn.day) : count_kneeling(turn.day));
  tend_needs(turn);
  if (state.siege) siege::tend_day(turn);
}

}  // namespace

Config Rules::configure(const sim::Setup& setup) {
  const auto mode = decoded<Mode>(setup.mode);
  const auto tuning = decoded_in_full<Tuning>(setup.tuning);
  require(tuning.needs.shortest_trip_seconds <= tuning.needs.longest_trip_seconds,
          "needs: shortest_trip_seconds is more than longest_trip_seconds");
  require(tuning.siege.has_value() == is_siege(mode), "siege: these figures are for that mode, which needs them");
  require(tuning.sisters.has_value() == is_for_two(mode), "sisters: these figures are for that mode, which needs them");
  require(!tuning.sisters ||
              tuning.sisters->lost_beyond > std::max<Fixed>(tuning.sisters->seen_within, tuning.sisters->call_reach),
          "sisters: lost_beyond must be more than seen_within and call_reach");
  require(!setup.trial || !is_for_two(mode), "a trial is for one player");
  require(!setup.trial || setup.revision >= 2, "a trial needs revision 2 of the rules, or a later one");
  Config config{.seed = setup.seed,
                .mode = mode,
                .tuning = tuning,
                .labyrinths = labyrinths_of(mode, setup),
                .snares_lie_on_his_trail = setup.revision >= 2,
                .admirers_avoid_own_snares = setup.revision >= 2,
                .parties_arrive_together = setup.revision >= 2,
                .pits_bar_the_way = setup.revision >= 2,
                .grapes_grow_beyond_doors = setup.revision >= 2 && !is_for_two(mode)};
  if (setup.trial) config.trial = staging_of(*setup.trial, mode, config.maze_of(1));
  return config;
}

State Rules::start(const Config& config) { return first_dawn(config, config.tuning.day.first); }

void Rules::step(const Config& config, State& state, const sim::Inputs& inputs, Events& events) {
  Day& day = state.day;
  if (state.is_night()) return siege::spend_night(config, state, chooser(state, inputs), events);
  if (day.ledger.won) {
    pass_night(config, state);
    if (!state.is_night()) events.emplace_back(DayBegan{state.level});
    return;
  }
  Turn turn = turn_of(config, state, events);
  pass_time(turn, state, inputs);
  state.lost = why_she_leaves(day);
  if (state.lost || until_dusk(config, state) > 0) return;
  day.ledger.won = true;
  state.finished = state.level == config.last_day();
  if (state.siege) siege::note_dusk(turn);
  events.emplace_back(LevelWon{state.level});
}

std::optional<sim::Outcome> Rules::outcome(const State& state) {
  if (state.lost) return sim::Outcome::lost;
  if (state.finished) return sim::Outcome::won;
  return std::nullopt;
}

bool Rules::can_retry(const Config& config, const State& /*state*/) {
  return !config.trial && (config.mode == Mode::story || config.mode == Mode::hardship);
}

std::vector<std::string_view> Rules::offered(const Config& /*config*/, const State& state) {
  return state.siege ? state.siege->offer.ids_in(names_of<siege::Gift>) : std::vector<std::string_view>();
}

void Rules::retry(const Config& config, State& state, Events& events) {
  ++state.retries;
  dawn(config, state);
  events.emplace_back(DayBegan{state.level});
}

const sim::Rulebook& rulebook() {
  static const sim::Rulebook book{.id = "guard",
                                  .revisions = {{.modes = {"story", "endless", "hardship"}},
                                                {.modes = {"story", "endless", "hardship", "siege"},
                                                 .modes_for_two = {{"sisters"}, {"sisters_siege"}},
                                                 .upgrade = keep_revision_1}},
                                  .levels = last_new_maze,
                                  .largest_trial = maze_size(last_new_maze),
                                  .create = sim::GameOf<Rules>::create};
  return book;
}

}  // namespace clew::guard
