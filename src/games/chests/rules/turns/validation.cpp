// Checks the state of a match from a save.
#include "core/error.hpp"
#include "games/chests/rules/turns/turns.hpp"

namespace clew::chests {
namespace {

/// No match comes near it, and nothing that is added to it can overflow.
constexpr int32_t largest_count = 10'000'000;

bool is_count(int32_t value, int32_t most = largest_count) { return value >= 0 && value <= most; }
bool is_seat(sim::Seat seat) { return is_count(seat, 1); }

void validate_contender(const TurnsTuning& tuning, const Turns& turns, sim::Seat seat) {
  const Contender& it = turns.seats[seat];
  const bool has_won_round = turns.verdict && turns.verdict->winner == seat;
  const bool has_stalled = turns.verdict && turns.verdict->by == RoundEnd::stalled && !has_won_round;
  require(is_count(it.rounds, tuning.rounds_to_win - (has_won_round ? 0 : 1)), "a player's rounds are out of range");
  require(is_count(it.lost_turns, tuning.most_lost_turns - (has_stalled ? 0 : 1)), "too many turns are lost");
  require(is_count(it.points, it.deeds.points), "a player's points are out of range");
  for_each_field(it.deeds, [](std::string_view /*name*/, int32_t count) {
    require(is_count(count), "a player's deeds are out of range");
  });
}

}  // namespace

void validate_turns(const Config& config, const State& state) {
  const TurnsTuning& tuning = *config.tuning.turns;
  const Turns& turns = *state.turns;
  require(is_seat(turns.seat) && turns.turn > 0 && is_count(turns.turn), "the turn is out of range");
  require(is_count(turns.left, length_of_phase(tuning, turns)) && (turns.left > 0 || turns.phase == Phase::over),
          "the turn's clock is out of range");
  require(turns.verdict.has_value() == (turns.phase >= Phase::verdict) &&
              (!turns.verdict || is_seat(turns.verdict->winner)),
          "the round's verdict is out of place");
  require(state.fatal.has_value() == (turns.verdict && turns.verdict->by == RoundEnd::reopened),
          "the fatal chest is out of place");
  require(!turns.exit_is_open || has_key(state), "the exit is open without the key");
  for (const sim::Seat seat : sim::both_seats) validate_contender(tuning, turns, seat);
  require(turns.seats[0].rounds + turns.seats[1].rounds == round_of(config, state) - (turns.verdict ? 0 : 1),
          "the rounds won are not those played");
  require(turns.phase != Phase::over || turns.seats[turns.verdict->winner].rounds == tuning.rounds_to_win,
          "the match is over too soon");
}

}  // namespace clew::chests
