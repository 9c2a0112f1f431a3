// The fish as it is seen: its bending body, its lantern, and the string of eggs behind it.
#pragma once

#include <deque>

#include "games/deep/view/brush.hpp"

namespace clew::deep {

class Swimmer {
 public:
  Swimmer(Vec2 at, int eggs);

  /// `push` is its own speed, in blocks a second.
  void animate(Vec2 at, Vec2 push, bool stunned, float dt);
  /// `settled` goes from 0 to 1 as the eggs leave the string for a ring round `nest`.
  void lead_eggs(Vec2 nest, float settled, float dt);
  void take_egg(Vec2 from) { eggs_.push_back(from); }
  void flinch() { hurt_ = 1; }

  Vec2 at() const { return at_; }
  Vec2 tail() const { return spine_.joints().back(); }

  /// `flame` is the lantern's strength, from 0 to 1.
  void draw(const Brush& brush, float flame) const;
  void draw_eggs(const Brush& brush) const;
  void draw_ghost(const Brush& brush) const;

 private:
  render::Joints body() const;

  Vec2 at_;
  float heading_ = pi / 2;
  float effort_ = 0;
  float stroke_ = 0;
  float hurt_ = 0;
  bool stunned_ = false;
  render::Spine spine_;
  Vec2 lantern_;
  /// Where it has been, latest first and evenly spaced.
  std::deque<Vec2> wake_;
  std::vector<Vec2> eggs_;
};

}  // namespace clew::deep
