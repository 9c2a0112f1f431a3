#include "games/chests/rules/turns/turns.hpp"

#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/walking.hpp"

namespace clew::chests {
namespace {

using sim::other_seat;
using sim::Seat;

void enter(const Config& config, Turns& turns, Phase phase) {
  turns.phase = phase;
  turns.left = length_of_phase(*config.tuning.turns, turns);
}

void award(Turns& turns, Seat seat, int32_t points, Events& events) {
  turns.seats[seat].points += points;
  turns.seats[seat].deeds.points += points;
  events.emplace_back(PointsScored{seat, points});
}

/// The seed says who starts the first round, and after that they alternate.
void begin_round(const Config& config, State& state) {
  Turns fresh{.seat = (Random::stream(config.seed, "starter").below(2) + round_of(config, state)) % 2};
  for (const Seat seat : sim::both_seats)
    fresh.seats[seat] = {.rounds = state.turns->seats[seat].rounds, .deeds = state.turns->seats[seat].deeds};
  enter(config, fresh, Phase::hand_over);
  *state.turns = fresh;
}

void end_round(const Config& config, State& state, Verdict verdict, Events& events) {
  Turns& turns = *state.turns;
  ++turns.seats[verdict.winner].rounds;
  turns.verdict = verdict;
  enter(config, turns, Phase::verdict);
  events.emplace_back(RoundWon{round_of(config, state), verdict.winner, verdict.by});
}

void begin_turn(const Config& config, State& state, Events& events) {
  enter(config, *state.turns, Phase::playing);
  // Only a press that begins within the turn opens anything.
  state.action_held = true;
  events.emplace_back(TurnBegan{state.turns->seat, state.turns->turn});
}

void end_turn(const Config& config, State& state, Events& events) {
  const TurnsTuning& tuning = *config.tuning.turns;
  Turns& turns = *state.turns;
  const Seat next = other_seat(turns.seat);
  turns.follows_lost_turn = !turns.has_opened;
  if (turns.follows_lost_turn) {
    Contender& loser = turns.seats[turns.seat];
    ++loser.deeds.lost_turns;
    events.emplace_back(TurnLost{turns.seat});
    award(turns, next, tuning.points.lost_turn, events);
    if (++loser.lost_turns >= tuning.most_lost_turns)
      return end_round(config, state, {next, RoundEnd::stalled}, events);
  }
  turns.seat = next;
  ++turns.turn;
  turns.has_opened = false;
  turns.exit_is_open = has_key(state);
  enter(config, turns, Phase::hand_over);
  events.emplace_back(HandedOver{next});
}

void open_in_turn(const Config& config, State& state, Tile chest, Events& events) {
  Turns& turns = *state.turns;
  Deeds& deeds = turns.seats[turns.seat].deeds;
  const bool holds_key = state.ids[chest] == Id::key;
  open_chest(config, state, chest, events);
  if (state.fatal) {
    ++deeds.bites;
    return end_round(config, state, {other_seat(turns.seat), RoundEnd::reopened}, events);
  }
  turns.has_opened = true;
  ++deeds.chests;
  if (holds_key) ++deeds.keys;
  const TurnPoints& points = config.tuning.turns->points;
  award(turns, turns.seat, holds_key ? points.key : points.chest, events);
}

void step_onto_exit(const Config& config, State& state, Events& events) {
  Turns& turns = *state.turns;
  if (!turns.exit_is_open) {
    events.emplace_back(ExitLocked{});
    return;
  }
  const Seat winner = exit_would_win(*config.tuning.turns, turns) ? turns.seat : other_seat(turns.seat);
  ++turns.seats[turns.seat].deeds.exits;
  award(turns, turns.seat, config.tuning.turns->points.exit, events);
  end_round(config, state, {winner, RoundEnd::exit}, events);
}

void play(const Config& config, State& state, const sim::Input& input, Events& events) {
  const bool was_on_exit = is_on_exit(state);
  walk_freely(config, state, input);
  if (const std::optional<Tile> chest = chest_clicked(config, state, input))
    open_in_turn(config, state, *chest, events);
  // Whoever is left standing on the exit is not made to take it.
  if (!state.fatal && !was_on_exit && is_on_exit(state)) step_onto_exit(config, state, events);
}

void end_verdict(const Config& config, State& state, Events& events) {
  Turns& turns = *state.turns;
  if (turns.seats[turns.verdict->winner].rounds >= config.tuning.turns->rounds_to_win)
    return enter(config, turns, Phase::over);
  state.fatal.reset();
  begin_level(config, state, state.level + 1);
  begin_round(config, state);
  events.emplace_back(HandedOver{turns.seat});
}

}  // namespace

Ticks length_of_phase(const TurnsTuning& tuning, const Turns& turns) {
  switch (turns.phase) {
    case Phase::hand_over: return tuning.hand_over_ticks;
    case Phase::playing: return turns.turn == 1 ? tuning.first_turn_ticks : tuning.turn_ticks;
    case Phase::verdict: return tuning.verdict_ticks;
    default: return 0;
  }
}

bool exit_would_win(const TurnsTuning& tuning, const Turns& turns) {
  return turns.seats[turns.seat].points + tuning.points.exit >= turns.seats[other_seat(turns.seat)].points;
}

std::optional<Seat> winner_of_match(const Turns& turns) {
  return turns.phase == Phase::over ? std::optional(turns.verdict->winner) : std::nullopt;
}

void start_turns(const Config& config, State& state) {
  state.turns = Turns{};
  begin_round(config, state);
}

void step_turns(const Config& config, State& state, const sim::Input& input, Events& events) {
  Turns& turns = *state.turns;
  pass_tick(state);
  count_down(turns.left);
  if (turns.phase == Phase::playing)
    play(config, state, input, events);
  else
    state.action_held = false;
  if (turns.left > 0) return;
  if (turns.phase == Phase::hand_over)
    begin_turn(config, state, events);
  else if (turns.phase == Phase::playing)
    end_turn(config, state, events);
  else
    end_verdict(config, state, events);
}

}  // namespace clew::chests
