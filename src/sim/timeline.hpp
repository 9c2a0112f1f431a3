// A replay that can be wound either way, from copies of the game taken along it.
#pragma once

#include <memory>
#include <vector>

#include "sim/replay.hpp"

namespace clew::sim {

class Timeline {
 public:
  struct Cue {
    /// How many inputs had been played.
    int32_t place;
    Event event;
  };

  /// `marked` are the events to note besides the milestones. Throws an Error for a setup that cannot be played.
  Timeline(const Rulebook& rules, Replay replay, std::vector<std::string> marked);

  const Replay& replay() const { return replay_; }
  int32_t length() const { return replay_.inputs.size(); }
  const std::vector<Cue>& cues() const { return cues_; }
  /// How far the copies and cues reach.
  int32_t scouted() const { return scouted_; }

  /// Plays up to `inputs` more of the run unseen.
  void scout(int32_t inputs);
  /// The game after `place` inputs.
  std::unique_ptr<Game> game_at(int32_t place);

 private:
  Replay replay_;
  std::vector<std::string> marked_;
  /// Long runs have their copies further apart, which bounds the memory.
  int32_t spacing_;
  std::unique_ptr<Game> scout_;
  int32_t scouted_ = 0;
  std::vector<std::unique_ptr<Game>> keyframes_;
  std::vector<Cue> cues_;
};

}  // namespace clew::sim
