// A figure for each ghost that is in sight, which lasts from frame to frame.
#pragma once

#include <map>
#include <ranges>
#include <vector>

namespace clew::stage {

template <class Figure>
class GhostFigures {
 public:
  /// A null among `ghosts` loses its figure. `make(ghost)` gives a new one, and `move(figure, ghost)` animates it.
  template <class State>
  void follow(const std::vector<const State*>& ghosts, const auto& make, const auto& move) {
    std::erase_if(figures_, [&](const auto& it) { return it.first >= ghosts.size() || ghosts[it.first] == nullptr; });
    for (size_t place = 0; place < ghosts.size(); ++place) {
      if (ghosts[place] == nullptr) continue;
      if (!figures_.contains(place)) figures_.emplace(place, make(*ghosts[place]));
      move(figures_.at(place), *ghosts[place]);
    }
  }

  auto all() const { return std::views::values(figures_); }
  auto all() { return std::views::values(figures_); }

 private:
  std::map<size_t, Figure> figures_;
};

}  // namespace clew::stage
