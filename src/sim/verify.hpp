// Plays a replay again, and checks that it goes as it says.
#pragma once

#include <functional>
#include <optional>

#include "sim/replay.hpp"

namespace clew::sim {

struct Replayed {
  /// What the inputs really give.
  Result result;
  /// The first tick at which a hash or the result is not the recorded one. Hashes are a second apart.
  std::optional<Ticks> difference;
};

/// `after_step` sees the game after each input.
Replayed play_again(const Rulebook& rules, const Replay& replay,
                    const std::function<void(const Game&)>& after_step = {});

inline std::optional<Ticks> first_difference(const Rulebook& rules, const Replay& replay) {
  return play_again(rules, replay).difference;
}

}  // namespace clew::sim
