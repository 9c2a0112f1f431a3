// The picture of the water and all that is in it.
#pragma once

#include <optional>

#include "games/deep/view/brood.hpp"
#include "games/deep/view/figure.hpp"
#include "games/deep/view/finale.hpp"
#include "games/deep/view/murk.hpp"
#include "games/deep/view/swimmer.hpp"
#include "render/scene/particles.hpp"
#include "stage/view/ghost_figures.hpp"
#include "stage/view/view.hpp"

namespace clew::deep {

class World {
 public:
  /// `config` is that of one reef.
  World(stage::Stage& stage, render::Particles& particles, const Config& config, const State& state);

  /// `finale` is null until the run is over.
  void animate(const State& before, const State& now, float between, const Finale* finale, float dt);
  /// Goes straight on to the tableau.
  void settle(const State& last, Finale& finale);
  void animate_ghosts(const std::vector<const State*>& ghosts, float dt);
  void dress(const stage::Moment& moment);
  /// `shake` is in blocks.
  void draw(const State& now, Vec2 shake);

  void take_egg(Vec2 from);
  /// The lantern burns higher for a moment.
  void brighten() { flare_ = 1; }
  SeaFloor& floor() { return floor_; }
  Swimmer& fish() { return fish_; }
  Brood& brood() { return brood_; }
  /// Where a place was last drawn, in the screen's units.
  Vec2 to_screen(Vec2 place) const { return (place - window_.at(0, 0)) * block_size_; }

 private:
  void animate_lights(const State& now, const Finale* finale, float dt);
  void animate_finale(const Finale& finale, float dt);
  Halo halo() const;
  void gather_light(const State& now);
  void draw_creatures(const Brush& brush, const State& now) const;

  stage::Stage& stage_;
  const Config& config_;
  stage::FlatLight light_;
  SeaFloor floor_;
  Murk murk_;
  render::Particles& particles_;
  Swimmer fish_;
  Brood brood_;
  stage::GhostFigures<Swimmer> ghosts_;
  std::vector<Figure> figures_;
  Mood mood_;
  bool deserted_ = false;
  /// Only in the last scene.
  std::optional<Swimmer> spirit_;
  std::vector<Figure> visitors_;
  /// From 0 to 1 as the picture moves up, clear of the results.
  float raised_ = 0;

  /// Where the light is seen from: the fish, or the eggs that go home without it.
  Vec2 eye_;
  Vec2 camera_;
  Rect window_;
  float block_size_ = 1;
  float sight_;
  float view_;
  /// From 0 to 1: the life in the light at the eye, how far the lantern is from doused, and the life in the fish.
  float flame_ = 1;
  float wick_;
  float life_ = 1;
  /// The lantern flares for a moment at each egg.
  float flare_ = 0;
  /// From 0 to 1: an eel's hit, and the anemone's power to heal.
  float flash_;
  float vigour_;
  /// The light of the medal, at the end.
  stage::Lamp dawn_{.colour = Colour(0), .reach = 0};
};

}  // namespace clew::deep
