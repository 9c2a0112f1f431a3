// The beetle on screen: the player's, or the ghost of another run.
#pragma once

#include "games/knight/view/look.hpp"
#include "stage/view/inertia.hpp"

namespace clew::knight {

class Hero {
 public:
  /// What the last scene has him do.
  struct Part {
    render::Pose pose;
    /// He eases round to `heading`, and `spin` is added to that as it is.
    float heading = 0, spin = 0, lift = 0;
    bool crowned = false;
  };

  Hero(render::Art& art, const Knight& knight);

  void swing();
  void block() { since_block_ = 0; }
  void flinch() { since_hurt_ = 0; }
  void bump() { since_bump_ = 0; }
  void cheer() { since_cheer_ = 0; }

  void animate(const Sight& sight, float dt, const std::optional<Part>& part = {});
  void add_to(render::Scene& scene, const stage::Comfort& comfort, int32_t look) const;
  void add_as_ghost(render::Scene& scene, Vec2 player, int32_t look) const;

 private:
  render::Pose stance(const Sight& sight) const;
  render::Figure figure(int32_t look) const;

  render::Art& art_;
  const render::Model& model_;
  render::Pose pose_;
  stage::Inertia inertia_;
  Vec2 at_;
  float heading_;
  float time_ = 0;
  /// Each runs from 0 to 1.
  float guard_ = 0;
  float sunk_ = 0;
  float stride_ = 1;
  bool left_foot_ = false;
  bool backhand_ = false;
  bool safe_ = false;
  std::optional<Part> part_;
  float since_swing_ = long_ago;
  float since_block_ = long_ago;
  float since_hurt_ = long_ago;
  float since_bump_ = long_ago;
  float since_cheer_ = long_ago;
};

}  // namespace clew::knight
