// Makes the setups of runs: a game's own, and those that a player's files change.
#pragma once

#include "sim/definition.hpp"

namespace clew::catalog {

/// The game's own tuning, content and first mode.
sim::Setup standard_setup(const sim::GameDefinition& game, Seed seed);

/// Each of these changes a setup, and marks it custom where it then differs. They throw an Error, with the line, and
/// leave the setup as it was, if the game cannot be played so.
void apply_tuning(const sim::GameDefinition& game, sim::Setup& setup, const Value& changes);
void apply_content(const sim::GameDefinition& game, sim::Setup& setup, const sim::ContentKind& kind,
                   std::string_view bytes);
void apply_maze(const sim::GameDefinition& game, sim::Setup& setup, std::vector<std::string> rows);

}  // namespace clew::catalog
