#include "session/ghost.hpp"

namespace clew::session {

Ghost::Ghost(const sim::Rulebook& rules, const sim::Replay& replay)
    : inputs_(replay.inputs), game_(rules.start(replay.setup)) {
  const std::unique_ptr<sim::Game> scout = game_->clone();
  for (int32_t index = 0; index < inputs_.size(); ++index) {
    scout->step(inputs_[index]);
    for (const sim::Event& event : scout->events()) {
      if (event.milestone) milestones_[event.name].push_back(scout->tick());
    }
  }
}

void Ghost::catch_up(Ticks tick) {
  while (next_ < inputs_.size() && game_->tick() < tick) game_->step(inputs_[next_++]);
}

std::optional<Ticks> Ghost::passed(std::string_view milestone, int32_t nth) const {
  const auto found = milestones_.find(milestone);
  if (found == milestones_.end() || nth < 1 || nth > std::ssize(found->second)) return std::nullopt;
  return found->second[nth - 1];
}

}  // namespace clew::session
