// A creature as it is seen: where it faces, how its body trails, and the light that it gives.
#pragma once

#include <optional>

#include "games/deep/rules/state.hpp"
#include "games/deep/view/brush.hpp"

namespace clew::deep {

/// What all figures share in a frame.
struct Mood {
  Vec2 fish{};
  /// The difficulty's `enemy_light`, eased.
  float dimming = 1;
  /// How far eggs and lures show through walls.
  float glow_reach = 0;
  int angler_stage = 0;
  /// Of the lure and of lost eggs.
  Colour glow{1};
  bool flickers = true;
  float time = 0;
};

struct Figure {
  Creature creature;
  Vec2 at;
  float heading;
  render::Spine spine;
  /// Of its swimming, in radians.
  float stroke = 0;
  /// These ease from 0 to 1 as it comes into sight, gets ready to strike, strikes, and is stunned.
  float presence = 0;
  float menace = 0;
  float rush = 0;
  float daze = 0;
  /// It is short and wide as it gathers itself, and below zero long and thin in a dash.
  float squash = 0;
  float squash_speed = 0;
  /// Since a bite, or the end of a dash.
  float since_snap = long_ago;

  Figure(const Creature& first, const maze::Walls& walls, bool visible);
  void animate(const Creature& now, Vec2 place, bool visible, const maze::Walls& walls, const Mood& mood, float dt);

  std::optional<stage::Lamp> lamp(const maze::Walls& walls, const Mood& mood) const;
  Vec2 lure() const;
  /// From 0 to 1. It is all that tells a lure from an egg.
  float lure_pulse(const Mood& mood) const;
};

/// An egg's light is a lure's, without the pulse.
stage::Lamp egg_lamp(Vec2 at, const Mood& mood);

}  // namespace clew::deep
