// How the picture and the sound answer each event.
#pragma once

#include "games/knight/view/foes.hpp"
#include "games/knight/view/hero.hpp"
#include "games/knight/view/treasures.hpp"

namespace clew::knight {

struct Reactions {
  stage::Stage& stage;
  const Sight& sight;
  stage::Effects& effects;
  Hero& hero;
  Foes& foes;
  Treasures& treasures;

  void operator()(const KeyCollected& event) const;
  void operator()(const DoorUnlocked& event) const;
  void operator()(const DoorLocked& event) const;
  void operator()(const EnemyHit& event) const;
  void operator()(const EnemyDefeated& event) const;
  void operator()(const AntNoticed& event) const;
  void operator()(const WindUp& event) const;
  void operator()(const Bite& event) const;
  void operator()(const Hurt& event) const;
  void operator()(const Blocked& event) const;
  void operator()(const BallThrown& event) const;
  void operator()(const BallBurst& event) const;
  void operator()(const PotionCollected& event) const;
  void operator()(const LevelWon& event) const;
  void operator()(const descent::Swung& event) const;
  void operator()(const descent::Glanced& event) const;
  void operator()(const descent::Parried& event) const;
  void operator()(const descent::Linked& event) const;
  void operator()(const descent::ChainEnded& event) const;
  void operator()(const descent::FuseLit& event) const;
  void operator()(const descent::Burst& event) const;
  void operator()(const descent::Cleared& event) const;
  void operator()(const descent::Webbed& event) const;
  void operator()(const descent::Unleashed& event) const;
  void operator()(const descent::Enraged& event) const;
  void operator()(const descent::Moulted& event) const;
  void operator()(const descent::FeatDone& event) const;
  /// The cards answer these.
  void operator()(const sim::Offered& /*event*/) const {}
  void operator()(const sim::Picked& /*event*/) const {}

  /// What changed in this tick and has no event: steps, turns, the shield, the compass and the clock.
  void to_changes() const;

 private:
  void sound_from(std::string_view sound, int32_t enemy) const;
  /// One tile to his right, or to his left for -1.
  Vec2 aside(int side) const;
};

}  // namespace clew::knight
