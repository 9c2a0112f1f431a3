// The Minotaur, his roar and his ghosts, and Ariadne under her roof.
#pragma once

#include "games/guard/view/cues.hpp"
#include "stage/view/ghost_figures.hpp"
#include "stage/view/inertia.hpp"

namespace clew::guard {

/// Left standing for so long, a player's figure turns to show its face.
constexpr float rest_seconds = 0.5F;

/// The clip that a player's figure plays when the day is over, if it is.
inline std::string_view mood_of(const State& state) {
  return state.lost ? "slump" : state.day.ledger.won ? "cheer" : "";
}

/// In his usual look, or one that medals earn.
void dress_minotaur(render::Figure& figure, int32_t look);

class Family {
 public:
  Family(stage::Stage& stage, stage::Effects& effects) : stage_(stage), effects_(effects) {}

  void animate(const Sight& sight, const std::vector<const State*>& ghosts, float dt);
  void add_to(render::Scene& scene, const Sight& sight, const stage::Moment& moment) const;

 private:
  struct Body {
    render::Pose pose;
    Vec2 at{};
    float heading = pi;
    /// In strides, which come two steps each.
    float walked = 0;
    float pace = 0;
    /// For how long he has stood still.
    float rested = 0;
    float sunk = 0;
    float size = 1;
    float growth = 0;
    stage::Inertia inertia;
  };

  void move(Body& body, const Minotaur& him, Vec2 at, std::string_view mood, float dt) const;
  render::Figure figure_of(const Body& body, int32_t look) const;
  void add_roar(render::Scene& scene, const Sight& sight) const;

  stage::Stage& stage_;
  stage::Effects& effects_;
  float time_ = 0;
  Body him_;
  stage::GhostFigures<Body> ghosts_;
  render::Pose her_;
  float roof_opacity_ = 1;
};

}  // namespace clew::guard
