// A run's inputs, kept as stretches of equal ones.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/ticks.hpp"
#include "sim/input.hpp"

namespace clew::sim {

/// No run, and so no replay, is longer: twelve hours.
constexpr Ticks longest_run = seconds(12 * 60 * 60);

class InputLog {
 public:
  struct Stretch {
    Inputs inputs;
    /// How many inputs there are up to its end.
    int32_t end;

    bool operator==(const Stretch&) const = default;
  };

  void add(const Inputs& inputs, int32_t times = 1);
  void append(const InputLog& more);

  int32_t size() const { return stretches_.empty() ? 0 : stretches_.back().end; }
  const Inputs& operator[](int32_t index) const { return stretch_at(index)->inputs; }
  std::span<const Stretch> stretches() const { return stretches_; }
  /// Those from `first` up to `end`. Its cost does not grow with the rest.
  InputLog part(int32_t first, int32_t end) const;
  /// One seat's, as those of a game of one seat.
  InputLog of_seat(Seat seat) const;

  bool operator==(const InputLog&) const = default;

 private:
  std::vector<Stretch>::const_iterator stretch_at(int32_t index) const;

  std::vector<Stretch> stretches_;
};

}  // namespace clew::sim
