// What a trial adds to a setup: the things that stand in its maze, its goal and its medals.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/value.hpp"

namespace clew::sim {

CLEW_ENUM(Medal, none, bronze, silver, gold)

constexpr size_t most_pieces = 400;
constexpr size_t most_kit = 12;
constexpr int32_t longest_goal_seconds = 3600;

/// One thing on one block of floor. Its game's rules say what it is.
struct Piece {
  std::string kind;
  int32_t x = 0;
  int32_t y = 0;
  CLEW_FIELDS(kind, x, y)

  /// For rules that cannot have it there. As in any error about a maze, the line is the row's.
  Error fault(std::string_view cause) const;

  bool operator==(const Piece&) const = default;
};

/// Something that can be counted: an event that has the fields of `where`. The id finds its words.
struct Deed {
  std::string id;
  std::string event;
  Value where = Value::map();
  CLEW_FIELDS(id, event, where)

  bool operator==(const Deed&) const = default;
};

/// It is met when all that it names is true. A number that is 0 asks nothing.
struct Goal {
  /// By the game's own rules.
  bool win = false;
  std::optional<Deed> deed;
  int32_t count = 1;
  std::optional<Deed> never;
  /// How often `never` may happen all the same.
  int32_t allow = 0;
  int32_t score = 0;
  /// The seconds to hold out for, and the most that may pass.
  int32_t last = 0;
  int32_t within = 0;
  CLEW_FIELDS(win, deed, count, never, allow, score, last, within)

  /// False for one that only forbids, and so would be met before anything is done.
  bool asks_something() const { return win || deed || score > 0 || last > 0; }

  bool operator==(const Goal&) const = default;
};

struct Trial {
  std::string title;
  std::string story;
  /// Row by row.
  std::vector<Piece> pieces;
  /// What the hero starts with, such as charms or relics.
  std::vector<std::string> kit;
  /// The run ends when this is met, or can no longer be.
  Goal goal;
  /// From bronze to gold. They are judged as the goal is met, and each needs those before it.
  std::array<Goal, 3> medals;
  CLEW_FIELDS(title, story, pieces, kit, goal, medals)

  /// Throws an Error for one that no game could play in these rows.
  void validate(const std::vector<std::string>& maze) const;

  bool operator==(const Trial&) const = default;
};

}  // namespace clew::sim
