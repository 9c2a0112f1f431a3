// What Descent adds to the HUD: the chain, the charms and a queen's health.
#pragma once

#include "games/knight/view/look.hpp"

namespace clew::knight::descent {

class Gauges {
 public:
  Gauges(stage::Stage& stage, const State& state);

  void animate(const State& state, float dt);
  /// Their panels must have been arranged.
  void draw(const Sight& sight) const;

 private:
  void draw_charms(const Sight& sight) const;

  stage::Stage& stage_;
  int32_t links_;
  float since_link_ = long_ago;
};

/// Over the cards: what the next floor has most of, and the charm that a new one would push out.
std::string heading_of_offer(const content::Phrases& text, const Config& config, const State& state);

}  // namespace clew::knight::descent
