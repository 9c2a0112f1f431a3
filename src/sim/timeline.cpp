#include "sim/timeline.hpp"

#include <algorithm>

namespace clew::sim {
namespace {

constexpr int32_t least_spacing = seconds(10);
constexpr int32_t most_keyframes = 400;
constexpr size_t most_cues = 2000;

}  // namespace

Timeline::Timeline(const Rulebook& rules, Replay replay, std::vector<std::string> marked)
    : replay_(std::move(replay)),
      marked_(std::move(marked)),
      spacing_(std::max(least_spacing, length() / most_keyframes)),
      scout_(rules.start(replay_.setup)) {
  keyframes_.push_back(scout_->clone());
}

void Timeline::scout(int32_t inputs) {
  for (; inputs > 0 && scouted_ < length(); --inputs) {
    scout_->step(replay_.inputs[scouted_++]);
    if (scouted_ % spacing_ == 0) keyframes_.push_back(scout_->clone());
    for (Event& event : scout_->events()) {
      const bool wanted = event.milestone || std::ranges::find(marked_, event.name) != marked_.end();
      if (wanted && cues_.size() < most_cues) cues_.push_back({scouted_, std::move(event)});
    }
  }
}

std::unique_ptr<Game> Timeline::game_at(int32_t place) {
  place = std::clamp(place, 0, length());
  scout(place - scouted_);
  std::unique_ptr<Game> game = keyframes_[place / spacing_]->clone();
  for (int32_t index = place / spacing_ * spacing_; index < place; ++index) game->step(replay_.inputs[index]);
  return game;
}

}  // namespace clew::sim
