// The fish as it is seen: its bending body and its lantern.
#pragma once

#include "games/deep/view/brush.hpp"

namespace clew::deep {

class Swimmer {
 public:
  explicit Swimmer(Vec2 at);

  /// `push` is its own speed, in blocks a second.
  void animate(Vec2 at, Vec2 push, bool stunned, float dt);
  void dress(int32_t look) { look_ = static_cast<size_t>(look); }
  void flinch() { hurt_ = 1; }
  void rejoice() { joy_ = 1; }
  /// From 0 to 1 as it dies.
  void go_limp(float share) { limp_ = share; }

  Vec2 at() const { return at_; }
  Vec2 tail() const { return spine_.joints().back(); }

  /// `flame` is the lantern's strength, from 0 to 1.
  /// `at_rest` goes to 1 as the last scene settles.
  void draw(const Brush& brush, float flame, float at_rest = 0) const;
  void draw_ghost(const Brush& brush) const;
  /// What leaves it when it dies.
  void draw_spirit(const Brush& brush, float presence) const;

 private:
  render::Joints body() const;

  Vec2 at_;
  size_t look_ = 0;
  float heading_ = pi / 2;
  float effort_ = 0;
  float stroke_ = 0;
  /// Each runs down from 1.
  float hurt_ = 0;
  float joy_ = 0;
  float limp_ = 0;
  bool stunned_ = false;
  render::Spine spine_;
  Vec2 lantern_;
};

}  // namespace clew::deep
