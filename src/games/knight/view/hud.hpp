// Hearts, clock, score, key, floor and compass.
#pragma once

#include <array>

#include "games/knight/view/descent/gauges.hpp"
#include "games/knight/view/look.hpp"

namespace clew::knight {

class Hud {
 public:
  Hud(stage::Stage& stage, const Config& config, const State& state, bool in_trial);

  void animate(const State& state, float dt);
  /// `heading` is the camera's.
  void draw(const Sight& sight, float heading, std::string_view floor_name) const;

 private:
  void arrange() const;
  void draw_hearts(const State& state) const;
  void draw_clock(const Sight& sight) const;
  void draw_prize(const State& state) const;
  void draw_compass(const Sight& sight, float heading) const;

  stage::Stage& stage_;
  /// A trial has its own goal, so the count of floors and the worth of a win are left out.
  bool in_trial_;
  float time_ = 0;
  float score_;
  float prize_;
  int32_t level_;
  float on_floor_for_;
  /// How far each has come into view, from 0 to 1.
  std::array<float, full_health> hearts_{};
  float key_;
  float compass_;
  std::optional<descent::Gauges> gauges_;
};

}  // namespace clew::knight
