// A run as a file: its setup and inputs, with hashes and a result to check them by.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/envelope.hpp"
#include "sim/game.hpp"
#include "sim/input_log.hpp"

namespace clew::sim {

constexpr Format replay_format{"replay", 1};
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

}  // namespace clew::sim
