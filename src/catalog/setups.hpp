// Makes the setups of runs: a game's own, and those that a player's files change.
#pragma once

#include "sim/definition.hpp"

namespace clew::catalog {

/// One of the ways in which a game itself offers to be played.
struct Variant {
  /// Empty for the default.
  std::string mode;
  /// Assists, in any order.
  std::vector<std::string> twists;
  int32_t knot = 0;
  /// 0 for the latest.
  int32_t revision = 0;
};

/// The game's own tuning and content. Throws an Error for a mode, twist, knot or revision that it does not have.
sim::Setup standard_setup(const sim::GameDefinition& game, Seed seed, const Variant& variant = {});

/// Whether it is just what `standard_setup` makes for its revision, mode, twists and knot, whatever it claims.
bool is_standard(const sim::GameDefinition& game, const sim::Setup& setup);

/// Each of these changes a setup, and marks it custom where it then differs. They throw an Error, with the line, and
/// leave the setup as it was, if the game cannot be played so.
void apply_tuning(const sim::GameDefinition& game, sim::Setup& setup, const Value& changes);
void apply_content(const sim::GameDefinition& game, sim::Setup& setup, const sim::ContentKind& kind,
                   std::string_view bytes);
void apply_maze(const sim::GameDefinition& game, sim::Setup& setup, std::vector<std::string> rows);

}  // namespace clew::catalog
