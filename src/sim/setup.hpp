// Everything that decides a run besides its inputs.
#pragma once

#include <string>
#include <vector>

#include "core/fields.hpp"
#include "core/random.hpp"
#include "core/value.hpp"
#include "sim/trial.hpp"

namespace clew::sim {

struct Setup {
  std::string game;
  int32_t revision = 1;
  Seed seed = 0;
  std::string mode;
  /// Every tuning value in force, changed or not.
  Value tuning = Value::map();
  /// Other data that the rules read, such as items, by kind.
  Value content = Value::map();
  /// The rows of a player's own maze; empty for a generated one.
  std::vector<std::string> maze;
  /// Whether the tuning, content or maze is not the game's own. In a file this is a claim, which the catalog checks.
  bool custom = false;
  /// The assists, and the number of knots, that `tuning` was made with. The rules never read them.
  std::vector<std::string> twists;
  int32_t knot = 0;
  /// The rules read its pieces and its kit, and a `Referee` the rest.
  std::optional<Trial> trial;
  CLEW_FIELDS(game, revision, seed, mode, tuning, content, maze, custom, twists, knot, trial)

  bool operator==(const Setup&) const = default;
};

}  // namespace clew::sim
