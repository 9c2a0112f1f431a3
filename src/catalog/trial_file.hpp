// A trial as a text file that a person can edit. docs/players/trials.md gives the format and its limits.
#pragma once

#include <string>
#include <string_view>

#include "sim/definition.hpp"
#include "sim/input_log.hpp"

namespace clew::catalog {

constexpr std::string_view trial_ending = ".trial";
constexpr int32_t trial_version = 1;
constexpr size_t largest_trial_file = size_t{256} << 10;
constexpr size_t longest_title = 40;
constexpr size_t longest_story = 240;
constexpr size_t longest_maker = 20;
/// What can stand for a kind of piece.
constexpr std::string_view legend_letters = "abcdfghijklmnopqrtuvwxyz0123456789";
constexpr Ticks longest_proof = seconds(15 * 60);

struct TrialFile {
  std::string game;
  std::string mode;
  int32_t revision = 1;
  Seed seed = 1;
  /// Any of the mode's twists, of any kind. `tuning` is laid over them.
  std::vector<std::string> twists;
  Value tuning = Value::map();
  /// Rows of '#', '.', 'S' and 'E'. With none, the game makes its own maze from the seed.
  std::vector<std::string> maze;
  sim::Trial trial;
  std::string maker;
  /// The maker's run. A draft has none.
  sim::InputLog proof;

  bool operator==(const TrialFile&) const = default;
};

/// Whether the bytes mean to be one, sound or not.
bool is_trial_file(std::string_view bytes);

/// Throws an Error, with the line, for one that is broken or that its game cannot play.
TrialFile read_trial(std::string_view bytes);
/// As `read_trial`, but it need not be playable yet.
TrialFile read_trial_draft(std::string_view bytes);

std::string write_trial(const TrialFile& file);
/// The file's own text, comments and all, with this run in place of any that it had.
std::string with_proof(std::string_view bytes, std::string_view maker, const sim::InputLog& proof);

}  // namespace clew::catalog
