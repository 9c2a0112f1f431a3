// What a view needs for the scene that ends a run: its clock, and a camera that keeps its subject above the results.
#pragma once

#include "render/looks/curve.hpp"
#include "render/scene/camera.hpp"
#include "sim/game.hpp"

namespace clew::stage {

/// It starts when the game is over. After `seconds` it has settled into a tableau, which goes on for good.
class LastScene {
 public:
  /// With a game that is over already, it starts at the tableau.
  LastScene(const sim::Game& game, float seconds) : game_(game), seconds_(seconds), age_(game.over() ? long_ago : 0) {}

  void animate(float dt);
  /// It stops playing at once, and the picture runs quickly on to the tableau.
  void skip() { skipped_ = game_.over(); }

  bool is_playing() const { return game_.over() && !skipped_ && age_ < seconds_; }
  float age() const { return age_; }
  /// Whether the last `animate` took it past that age.
  bool has_just_passed(float age) const { return earlier_ <= age && age < age_; }
  /// From 0 to 1 and back, round a change of picture at that age.
  float darkness(float cut) const;

 private:
  const sim::Game& game_;
  float seconds_;
  float age_;
  float earlier_ = age_;
  bool skipped_ = false;
};

/// The top of the screen, which the results leave clear.
Rect above_results(Rect screen);

/// A camera that goes round its subject. The curves follow the scene's age.
struct Shot {
  /// `swing` is added to the heading, `pitch` is in degrees down, and `height` is added to the subject's.
  render::Curve swing, pitch, height;
  /// How many units tall the subject is, and how many times as wide.
  render::Curve span;
  float shape = 1;
  float field_of_view = 0;
  CLEW_FIELDS(swing, pitch, height, span, shape, field_of_view)

  /// The subject fills `above_results`, or is `further` times as far off.
  render::Camera camera(Vec3 subject, float heading, float age, Rect screen, float further = 1) const;
};

/// Part of the way from one camera to another, going round what they look at and not through it.
render::Camera swing_between(const render::Camera& from, const render::Camera& to, float share);

}  // namespace clew::stage
