// The water as the angler knows it: the little that its lure lights, the rock that it feels, and the fish's wake.
#pragma once

#include "games/deep/view/brood.hpp"
#include "games/deep/view/figure.hpp"
#include "games/deep/view/sea_floor.hpp"
#include "games/deep/view/swimmer.hpp"
#include "render/scene/particles.hpp"
#include "stage/view/view.hpp"

namespace clew::deep {

class AnglerWorld {
 public:
  AnglerWorld(stage::Stage& stage, render::Particles& particles, const Config& config, const State& state);

  void animate(const State& before, const State& now, float between, float dt);
  /// `shake` is in blocks.
  void draw(const State& now, Vec2 shake);

  SeaFloor& floor() { return floor_; }
  Swimmer& fish() { return fish_; }
  /// Where a place was last drawn, in the screen's units.
  Vec2 to_screen(Vec2 place) const { return (place - window_.at(0, 0)) * block_size_; }

 private:
  const Figure& self() const { return figures_[self_]; }
  Halo halo() const;
  void gather_light(const State& now);
  void draw_creatures(const Brush& brush, const State& now) const;
  void draw_wake(const Brush& brush, const State& now) const;

  stage::Stage& stage_;
  const Config& config_;
  stage::FlatLight light_;
  SeaFloor floor_;
  render::Particles& particles_;
  Swimmer fish_;
  Brood string_;
  std::vector<Figure> figures_;
  size_t self_;
  Mood mood_;

  Vec2 camera_;
  Rect window_;
  float block_size_ = 1;
  /// These ease from 0 to 1 as the fish comes into sight, and as the angler lies still.
  float fish_seen_;
  float hidden_;
};

}  // namespace clew::deep
