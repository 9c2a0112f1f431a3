// A match as the server knows it: each seat's inputs so far, kept for one who comes back. It plays none of them.
#pragma once

#include "net/protocol.hpp"

namespace clew::server {

class Relay {
 public:
  /// `start` is when the countdown ends.
  Relay(net::MatchState state, double start, bool is_race);

  int32_t number() const { return state_.match; }
  int32_t seat_count() const { return static_cast<int32_t>(seats_.size()); }
  bool is_race() const { return is_race_; }
  bool is_over() const;
  net::MatchState state_for(std::optional<int32_t> seat, double now) const;

  /// Packs the inputs afresh, so that no padding is passed on. False where the seat has ended. Throws an Error for
  /// moves that do not follow its last.
  bool add(net::Moves& moves, double now);
  /// Quits for a seat, and gives the moves that say so, unless it has ended.
  std::optional<net::Moves> end(int32_t seat);
  double silence_of(int32_t seat, double now) const { return now - seats_[seat].heard; }
  /// Whether it has been silent or has played for too long, or keeps a game for two going that the other has left.
  bool is_overdue(int32_t seat, double now) const;

 private:
  struct Seat {
    int32_t count = 0;
    /// Packed into the state's text once there are enough.
    sim::InputLog latest;
    double heard = 0;
  };

  void append(int32_t seat, const sim::InputLog& inputs);

  net::MatchState state_;
  double start_;
  bool is_race_;
  std::vector<Seat> seats_;
};

}  // namespace clew::server
