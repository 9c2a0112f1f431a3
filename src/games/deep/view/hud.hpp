// Health, the eggs on their way to each medal, and the way home.
#pragma once

#include "games/deep/rules/difficulty.hpp"
#include "stage/view/view.hpp"

namespace clew::deep {

std::string medal_picture(Medal medal);

class Hud {
 public:
  explicit Hud(const State& state) : health_(state.fish.hp), lost_health_(health_), eggs_(state.collected) {}

  void animate(const State& state, float dt);
  void announce(Medal medal) {
    medal_ = medal;
    medal_age_ = 0;
  }
  void draw(const stage::Stage& stage, const Config& config, const State& state) const;

 private:
  void draw_status(const stage::Stage& stage, const State& state, int32_t all_eggs) const;

  /// Each follows the true figure: the bar quickly, and the pale piece that shows a loss slowly.
  float health_;
  float lost_health_;
  float eggs_;
  float time_ = 0;
  Medal medal_ = Medal::none;
  float medal_age_ = 0;
};

}  // namespace clew::deep
