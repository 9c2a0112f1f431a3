// The admirers: how each looks, and how he moves.
#pragma once

#include <map>

#include "games/guard/view/cues.hpp"
#include "stage/view/inertia.hpp"

namespace clew::guard {

/// The icon of what he drops when he is scared.
std::string_view keepsake_of(const Admirer& admirer);

class Crowd {
 public:
  Crowd(stage::Stage& stage, stage::Effects& effects) : stage_(stage), effects_(effects) {}

  void animate(const Sight& sight, float dt);
  void flash(int32_t id) { bodies_[id].flash = 1; }
  void add_to(render::Scene& scene) const;

 private:
  struct Body {
    render::Figure figure;
    render::Pose pose;
    stage::Inertia inertia;
    Vec2 at{};
    /// From the middle of the corridor, so that those who walk together do not walk through each other.
    Vec2 aside{};
    float heading = pi;
    float walked = 0;
    float sunk = 0;
    float sinking = 0;
    float size = 0;
    /// The size of the heart over his head, which shows him behind a wall.
    float ardour = 0;
    float flash = 0;
    /// One of a crowd, drawn with few triangles.
    bool extra = false;
    /// A leader shows this in place of a heart.
    std::string_view standard;
    /// In Sisters, these come before either: the share of his belief that is left while he follows Phaedra, and
    /// whether he has seen through her.
    std::optional<float> belief;
    bool wise = false;
  };

  void move(Body& body, const Admirer& admirer, const Sight& sight, float dt) const;
  render::Pose pose_of(const Body& body, const Admirer& admirer) const;
  void dress(Body& body, const Admirer& admirer, const Sight& sight) const;
  void emit(const Body& body, const Admirer& admirer, const Sight& sight, float dt);

  stage::Stage& stage_;
  stage::Effects& effects_;
  float time_ = 0;
  std::map<int32_t, Body> bodies_;
};

}  // namespace clew::guard
