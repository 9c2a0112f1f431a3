// A game that records itself as it is played.
#pragma once

#include <memory>

#include "sim/replay.hpp"

namespace clew::sim {

/// When a bot that is still playing quits: an hour of game time.
constexpr Ticks longest_bot_run = seconds(60 * 60);

class Run {
 public:
  Run(const Rulebook& rules, Setup setup);
  /// Goes on from a save's snapshot, whether or not its inputs still lead there.
  Run(const Rulebook& rules, Replay save);

  /// A run that reaches the longest that a replay can hold is quit.
  void step(const Inputs& inputs);
  void quit() { step(Inputs::asking(Request::quit)); }

  const Game& game() const { return *game_; }
  const Setup& setup() const { return record_.setup; }
  const InputLog& inputs() const { return record_.inputs; }

  /// The low half of the hash after each whole second.
  const std::vector<uint32_t>& hashes() const { return record_.hashes; }

  Bookmark bookmark() const { return {record_.inputs.size(), static_cast<int32_t>(record_.hashes.size())}; }
  /// Whether it was quit for being as long as a replay can be.
  bool is_at_limit() const { return record_.inputs.size() >= longest_run; }

  /// What the replay and the saves will say of it. Keys that are not among `notes` stay.
  void annotate(const Value& notes) { record_.notes.merge(notes); }

  Replay replay() const;
  Replay save() const;
  Sequel save_from(Bookmark from) const;

 private:
  Replay record_;
  std::unique_ptr<Game> game_;
};

/// What `player` decides, or a quit once the game has lasted `most_ticks`.
Input next_input(const Game& game, Player& player, Ticks most_ticks);

}  // namespace clew::sim
