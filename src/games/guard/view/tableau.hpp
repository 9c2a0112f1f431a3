// The last scene, after the story has been told: who is left at the pagoda, and what they are doing.
#pragma once

#include "games/guard/view/look.hpp"
#include "stage/view/effects.hpp"

namespace clew::guard {

constexpr float tableau_seconds = 2.6F;

CLEW_ENUM(End, feast, wooed, her_need, his_need, nap)

class Tableau {
 public:
  /// `state` is of a run that is over, and must outlive it.
  Tableau(stage::Stage& stage, const Config& config, const State& state, sim::Outcome outcome);

  void animate(stage::Effects& effects, float dt) const;
  /// With its camera and its light, and nothing in it yet. `age` is the seconds since it came into view.
  render::Scene scene(Rect screen, float age, float time) const;
  void add_to(render::Scene& scene, float age, int32_t look_of_hero) const;

 private:
  stage::Stage& stage_;
  const State& state_;
  End end_;
  Vec3 centre_;
};

}  // namespace clew::guard
