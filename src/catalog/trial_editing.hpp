// Changes to a trial that keep it sound.
#pragma once

#include "catalog/trial_file.hpp"

namespace clew::catalog {

/// Moves it to the latest rules of a game and mode, less whatever those do not have. A goal that is left asking for
/// nothing asks for a win.
void move_to_mode(TrialFile& file, const sim::GameDefinition& game, std::string_view mode);

/// Takes whatever stands on the block, and puts a piece of `kind` there unless that is empty or passes a limit.
void put_piece(sim::Trial& trial, const std::string& kind, int32_t x, int32_t y);

/// Whether a run of one is a run of the other: they differ in their words and their maker alone.
bool plays_alike(TrialFile one, const TrialFile& other);

}  // namespace clew::catalog
