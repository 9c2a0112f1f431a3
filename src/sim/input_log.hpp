// A run's inputs, kept as stretches of equal ones.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/ticks.hpp"
#include "sim/input.hpp"

namespace clew::sim {

/// No run, and so no replay, is longer: twelve hours.
constexpr Ticks longest_run = seconds(12 * 60 * 60);

class InputLog {
 public:
  void add(const Input& input);

  int32_t size() const { return stretches_.empty() ? 0 : stretches_.back().end; }
  const Input& operator[](int32_t index) const;

  std::string pack() const;
  /// Throws an Error for bytes that `pack` could not have made.
  static InputLog unpack(std::string_view bytes);

 private:
  struct Stretch {
    Input input;
    int32_t end;
  };

  std::vector<Stretch> stretches_;
};

}  // namespace clew::sim
