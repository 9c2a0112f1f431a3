// Twists: named changes of tuning, from a game's twists.toml. Assists and knots are made of them.
#pragma once

#include <string>
#include <vector>

#include "sim/definition.hpp"

namespace clew::catalog {

/// Any assists can be chosen together. A mode's knots add up in order: knot 3 is the first three. The day's
/// thread has one of the `daily` ones, which change a game without making it easier or harder.
CLEW_ENUM(TwistKind, assist, knot, daily)

/// Its words are `twists.<id>.name` and `twists.<id>.about` in the game's text.
struct Twist {
  std::string id;
  TwistKind kind = TwistKind::assist;
  std::string icon;
  /// Empty for all of them.
  std::vector<std::string> modes;
  /// Each has the shape of a tuning file: values to put in, amounts to add, and percentages to multiply by.
  Value set = Value::map();
  Value add = Value::map();
  Value percent = Value::map();
  CLEW_FIELDS(id, kind, icon, modes, set, add, percent)

  void apply_to(Value& tuning) const;
};

/// Those that a mode has in a revision, of one kind or of all, in the file's order.
std::vector<Twist> twists_of(const sim::GameDefinition& game, int32_t revision, std::string_view mode,
                             std::optional<TwistKind> kind = {});

}  // namespace clew::catalog
