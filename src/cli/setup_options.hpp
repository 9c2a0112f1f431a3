// The options that say which run to play, shared by every command that starts one.
#pragma once

#include <string>
#include <vector>

#include "catalog/setups.hpp"
#include "catalog/trial_file.hpp"
#include "cli/command.hpp"
#include "sim/bot_seats.hpp"
#include "sim/replay.hpp"

namespace clew::cli {

Option game_option();
/// For a command that needs none with --room.
Option game_or_room_option();
Option json_option();
Option record_option();
Option skill_option();
Option trial_option();

/// `first`, then --seed, --mode and the rest of a setup, then `more`.
std::vector<Option> with_setup_options(Option first, const std::vector<Option>& more);

/// Throws a UsageError for an unknown game.
const sim::GameDefinition& chosen_game(const std::string& id);
/// That of --trial, which must be one of `game`.
sim::Setup chosen_trial(const sim::GameDefinition& game, const Arguments& arguments);
sim::Setup chosen_setup(const sim::GameDefinition& game, const Arguments& arguments, Seed otherwise = 1);
/// The four skills, and then the game's strategies.
std::vector<std::string_view> bot_names(const sim::GameDefinition& game);
std::string chosen_skill(const sim::GameDefinition& game, const Arguments& arguments, std::string_view otherwise);
/// For each seat of a mode: `A,B`, or one name for both.
sim::Skills chosen_skills(const sim::Setup& setup, const Arguments& arguments, std::string_view otherwise);
/// The --record file, checked to be writable; empty without the option.
std::string chosen_recording(const Arguments& arguments);

/// Reads a replay that this Clew can play.
sim::Replay load_replay(const std::string& path);
catalog::TrialFile load_trial(const std::string& path);

}  // namespace clew::cli
