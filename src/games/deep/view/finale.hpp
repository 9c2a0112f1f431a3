// The last scene: the eggs go home and hatch, with the fish or without it, and the reef comes to look.
#pragma once

#include "games/deep/rules/difficulty.hpp"
#include "games/deep/rules/state.hpp"
#include "render/math.hpp"
#include "sim/game.hpp"

namespace clew::deep {

class Finale {
 public:
  Finale(const Config& config, const State& last, sim::Outcome outcome);

  void animate(float dt) { age_ += dt; }
  void finish() { age_ = std::max(age_, seconds_); }
  /// After a long swim, the last eggs are left to hatch behind the results.
  bool is_playing() const;

  /// Where the head of the string is, which the picture follows.
  Vec2 leader() const;
  /// It dances round the leader once that has come to rest. For a fish that has died, this is its ghost.
  Vec2 dancer() const;
  Vec2 fish() const { return alive_ ? dancer() : way_.front(); }
  bool has_set_off() const { return goes_home() && age_ >= sets_off_; }
  bool is_home() const { return goes_home() && age_ >= arrives_; }
  /// The seconds since the leader came to rest; below zero before.
  float rested() const { return age_ - arrives_; }
  /// Each runs from 0 to 1: the lantern dying, and the reef taking on the colour of the result.
  float snuffed() const;
  float dawn() const;
  /// The result, as a medal.
  Medal colour() const { return colour_; }
  /// Who come and swim round it: friends, or what has killed the fish.
  const std::vector<Kind>& visitors() const { return visitors_; }
  Vec2 place_of_visitor(size_t index, float seconds_ahead = 0) const;

 private:
  bool goes_home() const { return way_.size() > 1; }
  void find_way_home(const Reef& reef, Point from);

  bool alive_;
  Medal colour_;
  std::vector<Vec2> way_;
  std::vector<Kind> visitors_;
  float sets_off_;
  float arrives_ = sets_off_;
  float seconds_ = 0;
  float age_ = 0;
};

}  // namespace clew::deep
