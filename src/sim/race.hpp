// A race at one screen: the same game once for each seat, at once or in turns, until both have ended or run out of
// time.
#pragma once

#include "sim/game.hpp"

namespace clew::sim {

/// What each racer has.
constexpr Ticks race_time = seconds(5 * 60);

/// Less is further ahead: by score, then by the game's own tie-breaks, and of two that have won by the time taken.
/// Two who have scored nothing are level.
std::strong_ordering compare_racers(const Result& one, const Result& other);

class Race final : public Game {
 public:
  explicit Race(std::unique_ptr<Game> start) : racers_{start->clone(), std::move(start)} {}
  Race(const Race& other);

  void step(const Inputs& inputs) override;
  /// The racers' own, each with its `seat`.
  std::vector<Event> events() const override { return events_; }

  Ticks tick() const override { return tick_; }
  std::optional<Outcome> outcome() const override;
  bool can_retry() const override { return false; }
  std::vector<std::string_view> offered() const override { return {}; }
  const Referee* referee() const override { return nullptr; }
  Seat turn() const override { return seating() == Seating::in_turns && racers_[0]->over() && !quit_ ? 1 : 0; }
  const Game* racer(Seat seat) const override { return racers_[seat].get(); }
  Tally tally() const override;
  uint64_t hash() const override;

  Value report() const override;
  Level level(int32_t number) const override { return racers_[0]->level(number); }

  std::unique_ptr<Game> clone() const override { return std::make_unique<Race>(*this); }
  Value snapshot() const override;
  void restore(const Value& snapshot) override;

  void take_state(const Game& other) override;
  void take_event(const Game& other, size_t index) override { events_.push_back(other.events().at(index)); }
  void drop_events() override { events_.clear(); }

 private:
  void step_racer(Seat seat, Input input);

  BySeat<std::unique_ptr<Game>> racers_;
  std::vector<Event> events_;
  Ticks tick_ = 0;
  bool quit_ = false;
};

}  // namespace clew::sim
