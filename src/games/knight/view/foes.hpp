// The enemies and their balls on screen.
#pragma once

#include <map>
#include <vector>

#include "games/knight/view/look.hpp"
#include "stage/lighting/light_grid.hpp"
#include "stage/view/effects.hpp"
#include "stage/view/inertia.hpp"

namespace clew::knight {

class Foes {
 public:
  Foes(render::Art& art, stage::Effects& effects) : art_(art), effects_(effects) {}

  void hit(int32_t id) { actors_[id].since_hit = 0; }
  void alert(int32_t id) { actors_[id].since_alert = 0; }
  void strike(int32_t id) { actors_[id].since_strike = 0; }
  /// It tumbles `away`, and goes in a puff.
  void defeat(EnemyKind kind, Vec2 at, Direction away) { fallen_.push_back({kind, at, radians_of(away)}); }
  /// The one just defeated slides into a pit or a pool instead.
  void sink_the_last(Vec2 into) { fallen_.back().sinks_at = into; }

  void animate(const Sight& sight, float dt);
  void add_to(render::Scene& scene, const Sight& sight, std::vector<stage::Light>& lights) const;

 private:
  struct Actor {
    render::Pose pose;
    stage::Inertia inertia;
    std::optional<float> heading;
    float since_hit = long_ago;
    float since_alert = long_ago;
    float since_strike = long_ago;
  };
  struct Fallen {
    EnemyKind kind;
    Vec2 from;
    float away;
    float age = 0;
    std::optional<Vec2> sinks_at;

    Vec3 at() const;
  };

  render::Pose stance(const Sight& sight, const Enemy& enemy) const;
  void add_enemy(render::Scene& scene, const Sight& sight, const Enemy& enemy, std::vector<stage::Light>& lights) const;

  render::Art& art_;
  stage::Effects& effects_;
  std::map<int32_t, Actor> actors_;
  std::vector<Fallen> fallen_;
  float time_ = 0;
};

/// Where an enemy is drawn in this frame.
Vec2 place_of(const Sight& sight, const Enemy& enemy);

}  // namespace clew::knight
