// What can happen only in Turn About.
#pragma once

#include <string_view>

#include "games/chests/rules/turns/state.hpp"

namespace clew::chests {

/// The pause before `seat`'s turn begins.
struct HandedOver {
  static constexpr std::string_view name = "handed_over";
  sim::Seat seat;
  CLEW_FIELDS(seat)
};

struct TurnBegan {
  static constexpr std::string_view name = "turn_began";
  sim::Seat seat;
  int32_t turn;
  CLEW_FIELDS(seat, turn)
};

struct TurnLost {
  static constexpr std::string_view name = "turn_lost";
  sim::Seat seat;
  CLEW_FIELDS(seat)
};

struct PointsScored {
  static constexpr std::string_view name = "points_scored";
  sim::Seat seat;
  int32_t points;
  CLEW_FIELDS(seat, points)
};

struct RoundWon {
  static constexpr std::string_view name = "round_won";
  static constexpr bool milestone = true;
  int32_t round;
  sim::Seat seat;
  RoundEnd by;
  CLEW_FIELDS(round, seat, by)
};

}  // namespace clew::chests
