// The beetle on screen: the player's, or the ghost of another run.
#pragma once

#include "games/knight/view/look.hpp"

namespace clew::knight {

class Hero {
 public:
  Hero(render::Art& art, const Knight& knight);

  void swing();
  void block() { since_block_ = 0; }
  void flinch() { since_hurt_ = 0; }
  void bump() { since_bump_ = 0; }
  void cheer() { since_cheer_ = 0; }

  void animate(const Sight& sight, float dt);
  void add_to(render::Scene& scene, const stage::Comfort& comfort, int32_t look) const;
  void add_as_ghost(render::Scene& scene, Vec2 player, int32_t look) const;

 private:
  render::Pose stance(const Sight& sight) const;
  render::Figure figure(int32_t look) const;

  render::Art& art_;
  const render::Model& model_;
  render::Pose pose_;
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
  float since_end_ = 0;
  float since_swing_ = long_ago;
  float since_block_ = long_ago;
  float since_hurt_ = long_ago;
  float since_bump_ = long_ago;
  float since_cheer_ = long_ago;
};

}  // namespace clew::knight
