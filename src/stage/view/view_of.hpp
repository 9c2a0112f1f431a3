// A view with its game's own types.
#pragma once

#include "sim/game_of.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

template <sim::Rules R>
class ViewOf : public View {
 public:
  using State = typename R::State;

  void observe() final {
    std::swap(before_, latest_);
    latest_ = game_.state();
    on_tick(game_.happened());
  }

 protected:
  ViewOf(Stage& stage, const sim::Game& game)
      : stage_(stage), game_(sim::Playing<R>::of(game)), before_(game_.state()), latest_(before_) {}

  virtual void on_tick(std::span<const typename R::Event> events) = 0;

  Stage& stage() const { return stage_; }
  const sim::Game& game() const { return game_; }
  const typename R::Config& config() const { return game_.config(); }
  const State& now() const { return latest_; }
  /// A tick ago, to interpolate from.
  const State& before() const { return before_; }
  /// As `Moment::ghosts`, with null too for those that `is_near` refuses, such as one on another level.
  static std::vector<const State*> ghosts_of(const Moment& moment, const auto& is_near) {
    std::vector<const State*> states;
    for (const sim::Game* ghost : moment.ghosts) {
      const State* state = ghost != nullptr ? &sim::Playing<R>::of(*ghost).state() : nullptr;
      states.push_back(state != nullptr && is_near(*state) ? state : nullptr);
    }
    return states;
  }

 private:
  Stage& stage_;
  const sim::Playing<R>& game_;
  State before_;
  State latest_;
};

}  // namespace clew::stage
