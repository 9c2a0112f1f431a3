// A run's thread maps on the end screen, a level at a time, and the picture that is saved of them.
#pragma once

#include "arcade/shell/arcade.hpp"
#include "stage/scenery/thread_map.hpp"

namespace clew::arcade {

class ThreadSheet {
 public:
  /// `replay` must outlive it. It starts on the last level.
  ThreadSheet(Arcade& arcade, const GameEntry& entry, const sim::Replay& replay);

  void reveal(const stage::Ending::Secret& secret);
  void draw(Rect box);
  void save_picture();

 private:
  Arcade& arcade_;
  const GameEntry& entry_;
  const sim::Replay& replay_;
  std::vector<stage::ThreadMap> maps_;
  std::vector<std::pair<std::string, stage::Mark>> legend_;
  size_t shown_;
  float age_ = 0;
};

}  // namespace clew::arcade
