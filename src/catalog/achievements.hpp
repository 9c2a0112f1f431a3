// A game's achievements, as its file states them, and whether a run has earned one.
#pragma once

#include <span>

#include "catalog/counts.hpp"
#include "sim/definition.hpp"

namespace clew::catalog {

/// Earned at the first moment in a run when all that it names is true.
struct Achievement {
  std::string id;
  std::string icon;
  std::string event;
  int32_t count = 1;
  /// Fields that the event must have.
  Value where = Value::map();
  /// An event that must not have happened.
  std::string without;
  std::optional<sim::Outcome> outcome;
  std::string mode;
  int32_t score = 0;
  /// The least of each of these fields of the result; one that is no number must be equal.
  Value result = Value::map();
  CLEW_FIELDS(id, icon, event, count, where, without, outcome, mode, score, result)
};

std::vector<Achievement> load_achievements(const sim::GameDefinition& game);

/// What a run has done so far.
struct Progress {
  Counts counts;
  std::vector<std::string> achievements;

  bool has(const Achievement& achievement) const;
};

/// Counts a step's events, and adds and returns the achievements that the run has just earned.
std::vector<const Achievement*> note_step(std::span<const Achievement> achievements, const sim::Setup& setup,
                                          const sim::Game& game, std::span<const sim::Event> events,
                                          Progress& progress);

}  // namespace clew::catalog
