#include "games/chests/view/trail.hpp"

#include "games/chests/rules/rules.hpp"

namespace clew::chests {
namespace {

constexpr float trail_step = 0.5F;
constexpr size_t longest_trail = 900;

}  // namespace

Trail::Trail(const State& state, const sim::InputLog* inputs, Ticks tick) : level_(state.level) {
  if (inputs != nullptr) unseen_ = inputs->part(0, std::min(tick, inputs->size()));
  follow(state);
}

void Trail::follow(const State& state) {
  if (state.level != level_) *this = Trail(state, nullptr, 0);
  const Vec2 at = to_vec(state.player.at);
  if (!places_.empty() && glm::distance(places_.back(), at) < trail_step) return;
  if (places_.size() == longest_trail) {
    places_.erase(places_.begin());
    unseen_ = {};
  }
  places_.push_back(at);
}

std::vector<Vec2> Trail::places(const Config& config) const {
  if (unseen_.size() == 0) return places_;
  State state = Rules::start(config);
  Trail earlier(state, nullptr, 0);
  for (int32_t tick = 0; tick < unseen_.size() && !Rules::outcome(state); ++tick) {
    Events events;
    Rules::step(config, state, unseen_[tick], events);
    earlier.follow(state);
  }
  if (earlier.level_ != level_) return places_;
  earlier.places_.insert(earlier.places_.end(), places_.begin(), places_.end());
  return earlier.places_;
}

}  // namespace clew::chests
