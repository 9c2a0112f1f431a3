// The entries of its notebook that a run has met, and the two fields of a result that knots and the notebook read.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/codec.hpp"

namespace clew::sim {

/// Part of a game's state.
struct Met {
  /// In the order in which they were first met.
  std::vector<std::string> ids;
  CLEW_FIELDS(ids)

  bool has(std::string_view id) const { return std::ranges::find(ids, id) != ids.end(); }

  /// Whether it is new.
  bool add(std::string_view id) {
    if (has(id)) return false;
    ids.emplace_back(id);
    return true;
  }

  /// A run that has reached its `goal` opens the next knot.
  void report(Value& details, bool goal) const { details.set("goal", goal).set("met", encode(ids)); }
};

}  // namespace clew::sim
