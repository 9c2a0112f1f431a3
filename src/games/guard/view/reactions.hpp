// How each event answers, in picture and sound.
#pragma once

#include "games/guard/rules/events.hpp"
#include "games/guard/view/crowd.hpp"
#include "games/guard/view/debris.hpp"
#include "games/guard/view/grounds.hpp"
#include "games/guard/view/siege/plan.hpp"
#include "games/guard/view/verses.hpp"
#include "stage/hud/prompts.hpp"

namespace clew::guard {

struct Reactions {
  stage::Stage& stage;
  const Sight& sight;
  stage::Effects& effects;
  Debris& debris;
  Crowd& crowd;
  Grounds& grounds;
  stage::Prompts& prompts;
  Verses& verses;
  Plan& plan;

  void operator()(const AdmirerEntered& event);
  void operator()(const Knelt& event);
  void operator()(const Roared& event);
  void operator()(const OutOfBreath& event);
  void operator()(const Scared& event);
  void operator()(const Shaken& event);
  void operator()(const Dashed& event);
  void operator()(const WallBroken& event);
  void operator()(const Rerouted& /*event*/) {}
  void operator()(const GrapeCollected& event);
  void operator()(const FigCollected& event);
  void operator()(const WaterDrawn& event);
  void operator()(const TrapSet& event);
  void operator()(const Trapped& event);
  void operator()(const PassageFound& event);
  void operator()(const PassageUsed& event);
  void operator()(const DayBegan& /*event*/) {}
  void operator()(const LevelWon& event);
  void operator()(const Rehearsed& event) { verses.overhear(event); }
  void operator()(const ProcessionEntered& event);
  void operator()(const RoutGrew& event);
  void operator()(const GiftActed& event);
  void operator()(const FeatDone& event);
  void operator()(const Worked& event);
  void operator()(const sim::Offered& /*event*/) {}
  void operator()(const sim::Picked& /*event*/) {}

 private:
  static constexpr float long_tip_seconds = 6;

  std::string say(std::string_view phrase) const;
  const Admirer& admirer(int32_t id) const;
};

}  // namespace clew::guard
