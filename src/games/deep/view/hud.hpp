// Health, the eggs on their way to each medal, and the way home.
#pragma once

#include "games/deep/rules/difficulty.hpp"
#include "stage/hud/layout.hpp"
#include "stage/view/view.hpp"

namespace clew::deep {

std::string medal_picture(Medal medal);

const stage::Panel& compass_panel();
/// In its panel, once that is arranged. `heal` is the health that waits at home.
void draw_compass(const stage::Stage& stage, Vec2 to_home, int32_t heal);

inline int32_t score_of(const State& state) { return state.homecoming ? state.homecoming->score : state.collected; }

class Hud {
 public:
  explicit Hud(const State& state) : health_(state.fish.hp), lost_health_(health_), score_(score_of(state)) {}

  void animate(const State& state, float dt);
  void announce(std::string title, Colour colour, std::string picture) {
    news_ = {std::move(title), colour, std::move(picture)};
  }
  void draw(const stage::Stage& stage, const Config& config, const State& state) const;

 private:
  struct News {
    std::string title;
    Colour colour{1};
    std::string picture;
    float age = 0;
  };

  void draw_health(const stage::Stage& stage, const State& state) const;
  void draw_status(const stage::Stage& stage, const Config& config, const State& state) const;

  /// Each follows the true figure: the bar quickly, and the pale piece that shows a loss slowly.
  float health_;
  float lost_health_;
  float score_;
  float time_ = 0;
  News news_;
};

}  // namespace clew::deep
