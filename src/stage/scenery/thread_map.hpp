// A run seen from above: each level's maze with the thread that the player left in it.
#pragma once

#include <vector>

#include "maze/walls.hpp"
#include "sim/replay.hpp"
#include "stage/view/profile.hpp"

namespace clew::stage {

struct ThreadMap {
  struct Pin {
    Vec2 at;
    Mark mark;
    /// How many points of the thread had been laid by then.
    size_t after;
    /// For a numbered mark: each time that it came up.
    std::vector<int> numbers;
  };

  int32_t level = 1;
  maze::Walls walls;
  Paper paper;
  std::vector<Vec2> thread;
  std::vector<Pin> pins;
};

/// One for each level played. It needs only what every game reports: the level, the player's place and the events.
std::vector<ThreadMap> trace_threads(const sim::Rulebook& rules, const sim::Replay& replay, const Profile& profile);

/// `drawn` is the share of the thread that is laid so far.
void draw_thread_map(ui::Ui& ui, const ThreadMap& map, Rect box, float drawn);

/// What each kind of pin stands for, in one row.
void draw_legend(ui::Ui& ui, std::span<const std::pair<std::string, Mark>> meanings, Rect row);

}  // namespace clew::stage
