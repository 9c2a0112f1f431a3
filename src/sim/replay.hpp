// A run as a file: its setup and inputs, with hashes and a result to check them by.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/envelope.hpp"
#include "sim/game.hpp"
#include "sim/input_log.hpp"

namespace clew::sim {

constexpr Format replay_format{"replay", 2};
constexpr Format sequel_format{"sequel", 1};
constexpr size_t largest_replay = size_t{32} << 20;

struct Replay {
  Setup setup;
  InputLog inputs;
  /// The low half of the state's hash after each whole second.
  std::vector<uint32_t> hashes;
  Result result;
  /// What the rules never see: who played, and when.
  Value notes = Value::map();
  /// Only in a save: the state after the last input.
  Value snapshot;
};

std::string write_replay(const Replay& replay);

/// Throws an Error for a file that is damaged, too large or too new.
Replay read_replay(std::string_view bytes);

/// Throws an Error for a setup that is too large for a replay to hold.
void require_recordable(const Setup& setup);

/// Whether `later` is the same run as `earlier`, played at least as far.
bool leads_to(const Replay& earlier, const Replay& later);

/// A place in a run's record.
struct Bookmark {
  int32_t inputs = 0;
  int32_t hashes = 0;
  CLEW_FIELDS(inputs, hashes)
};

/// The part of a save that follows a bookmark. It is all that has to be written while a long run goes on.
struct Sequel {
  Bookmark from;
  /// With no setup, and only the inputs and hashes after `from`.
  Replay rest;
};

std::string write_sequel(const Sequel& sequel);
Sequel read_sequel(std::string_view bytes);

/// Brings a save up to the sequel's end, unless it is there already. Throws an Error if it stops short of its start.
void extend(Replay& save, Sequel sequel);

}  // namespace clew::sim
