// What Turn About adds to the state: whose turn it is, and how the match stands.
#pragma once

#include <optional>

#include "core/ticks.hpp"
#include "sim/input.hpp"

namespace clew::chests {

/// The body moves only while `playing`. A `verdict` is the pause after a round.
CLEW_ENUM(Phase, hand_over, playing, verdict, over)
CLEW_ENUM(RoundEnd, exit, reopened, stalled)

/// What a player has done in the whole match.
struct Deeds {
  int32_t points = 0, chests = 0, keys = 0, exits = 0, lost_turns = 0, bites = 0;
  CLEW_FIELDS(points, chests, keys, exits, lost_turns, bites)
};

struct Contender {
  int32_t rounds = 0;
  /// In this round.
  int32_t points = 0, lost_turns = 0;
  Deeds deeds;
  CLEW_FIELDS(rounds, points, lost_turns, deeds)
};

struct Verdict {
  sim::Seat winner = 0;
  RoundEnd by = RoundEnd::exit;
  CLEW_FIELDS(winner, by)
};

struct Turns {
  /// Who plays, is about to, or ended the round.
  sim::Seat seat = 0;
  Phase phase = Phase::hand_over;
  /// Of the phase.
  Ticks left = 0;
  /// In this round, from 1.
  int32_t turn = 1;
  /// Whether this turn has opened a chest, and whether the one before was lost for opening none.
  bool has_opened = false, follows_lost_turn = false;
  /// From the turn after the one that found the key.
  bool exit_is_open = false;
  sim::BySeat<Contender> seats{};
  /// From a round's end until the next begins.
  std::optional<Verdict> verdict;
  CLEW_FIELDS(seat, phase, left, turn, has_opened, follows_lost_turn, exit_is_open, seats, verdict)

  /// One figure of both players.
  sim::BySeat<int32_t> both(int32_t Contender::*figure) const { return {seats[0].*figure, seats[1].*figure}; }
};

}  // namespace clew::chests
