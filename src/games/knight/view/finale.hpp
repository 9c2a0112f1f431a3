// The last scene. He flies out of the maze, is crowed over on his back, sleeps by the run-out glass, or makes camp.
#pragma once

#include <vector>

#include "games/knight/view/hero.hpp"
#include "stage/lighting/light_grid.hpp"
#include "stage/view/effects.hpp"
#include "stage/view/last_scene.hpp"

namespace clew::knight {

constexpr float finale_seconds = 3;

CLEW_ENUM(End, flight, fall, sleep, camp)

class Finale {
 public:
  /// `clock` must outlive it.
  Finale(render::Art& art, const stage::LastScene& clock, const Sight& sight, sim::Outcome outcome);

  Hero::Part part() const;
  void animate(stage::Effects& effects, float dt) const;
  render::Camera camera(const render::Camera& in_play, Rect screen) const;
  void add_to(render::Scene& scene, std::vector<stage::Light>& lights) const;
  /// Changes the light and the fog that the floor has set.
  void light(render::Scene& scene) const;

 private:
  void find_victors(const Sight& sight, Direction front);
  void add_victors(render::Scene& scene) const;
  void add_keys(render::Scene& scene) const;

  render::Art& art_;
  const stage::LastScene& clock_;
  End end_;
  Vec2 at_;
  /// From him to the camera.
  float front_ = 0;
  int32_t keys_ = 0;
  bool crowned_ = false;
  EnemyKind victor_ = EnemyKind::ant;
  /// Where they stand round him, on the floor or on the walls.
  std::vector<Vec3> victors_;
};

}  // namespace clew::knight
