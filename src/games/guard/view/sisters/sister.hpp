// Phaedra's figure, with her basket, her veil and her call. In the modes for one it shows nothing.
#pragma once

#include "games/guard/view/cues.hpp"
#include "stage/view/inertia.hpp"

namespace clew::guard {

class Sister {
 public:
  Sister(stage::Stage& stage, stage::Effects& effects) : stage_(stage), effects_(effects) {}

  void animate(const Sight& sight, float dt);
  void add_to(render::Scene& scene, const Sight& sight) const;

 private:
  render::Pose pose_of(const Sight& sight) const;

  stage::Stage& stage_;
  stage::Effects& effects_;
  render::Pose pose_;
  stage::Inertia inertia_;
  Vec2 at_{};
  float time_ = 0;
  float heading_ = pi;
  /// In strides, which come two steps each.
  float run_ = 0;
  float pace_ = 0;
  /// For how long she has stood still.
  float rested_ = 0;
};

}  // namespace clew::guard
