// `--record` for a window, in which any number of runs may be played.
#pragma once

#include <optional>
#include <string>

#include "sim/replay.hpp"

namespace clew::cli {

/// The file holds the latest run. Each earlier one moves to a numbered name beside it: run-1.clew, run-2.clew.
class Recorder {
 public:
  explicit Recorder(std::string path) : path_(std::move(path)) {}

  /// Complains, and gives false, if it cannot be written.
  bool record(const sim::Replay& replay);

 private:
  std::string path_;
  std::optional<sim::Replay> latest_;
};

}  // namespace clew::cli
