// Playing a trial's file: its setup, its maker's run, and the name of its scoreboard.
#pragma once

#include "catalog/trial_file.hpp"
#include "sim/replay.hpp"

namespace clew::catalog {

/// The game with the file's twists and tuning, and no more of it.
sim::Setup tuned_setup(const TrialFile& file);
/// Throws an Error for one that its game cannot play. Where that is about a row of the maze, its line is the row's.
sim::Setup setup_of(const TrialFile& file);

/// Plays the maker's inputs. Its result says what they earn.
sim::Replay makers_run(const TrialFile& file);

/// None for a run that is no trial's, too.
sim::Medal trial_medal(const sim::Tally& tally);

/// The same for two setups only if they play alike, whatever their words. Empty for one that is no trial.
std::string fingerprint_of(const sim::Setup& setup);

}  // namespace clew::catalog
