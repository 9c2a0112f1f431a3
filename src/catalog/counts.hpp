// How often each event has happened in a run. Every stored run's are in memory, so they share the events' names.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/codec.hpp"

namespace clew::catalog {

class Counts {
 public:
  struct Count {
    /// It lasts as long as the program.
    const std::string* event;
    int32_t times;

    bool operator==(const Count&) const = default;
  };

  /// In the order in which they first happened.
  const std::vector<Count>& all() const { return all_; }
  /// 0 for an event that is not there.
  int32_t of(std::string_view event) const;
  void set(std::string_view event, int32_t times);
  void add(std::string_view event) { set(event, of(event) + 1); }

  bool operator==(const Counts&) const = default;

 private:
  friend struct Codec<Counts>;

  std::vector<Count> all_;
};

}  // namespace clew::catalog

/// As a map from an event to its count.
template <>
struct clew::Codec<clew::catalog::Counts> {
  static Value write(const catalog::Counts& counts);
  static void read(const Value& value, catalog::Counts& counts);
};
