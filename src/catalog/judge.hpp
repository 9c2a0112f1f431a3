// The judge: what a replay is worth, going by its setup and its inputs and by nothing that it claims.
#pragma once

#include <functional>
#include <optional>

#include "catalog/achievements.hpp"
#include "catalog/board.hpp"
#include "sim/replay.hpp"

namespace clew::catalog {

struct Verdict {
  sim::Result result;
  /// The first tick at which the file's own hashes or result are wrong.
  std::optional<Ticks> difference;
  /// Whether the setup is the game's own, for its revision, mode, twists and knot.
  bool standard = false;
  Board board;
  Progress progress;
};

/// Sees the game after each input, with its events. It may throw, to stop a run that takes too long.
using Witness = std::function<void(const sim::Game&, std::span<const sim::Event>)>;

/// Throws an Error, before it has played any, for a replay of over `most_inputs` or one that cannot be played.
Verdict judge(sim::Replay replay, int32_t most_inputs = sim::longest_run, const Witness& witness = {});

/// What `clew verify --json` prints: a result, or a mismatch.
Value verdict_line(const sim::Setup& setup, const Verdict& verdict);

}  // namespace clew::catalog
