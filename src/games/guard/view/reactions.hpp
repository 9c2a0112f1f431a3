// How each event answers, in picture and sound.
#pragma once

#include "games/guard/rules/events.hpp"
#include "games/guard/view/crowd.hpp"
#include "games/guard/view/debris.hpp"
#include "games/guard/view/grounds.hpp"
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
  void operator()(const auto& /*event*/) {}

 private:
  std::string say(std::string_view phrase) const;
  const Admirer& admirer(int32_t id) const;
};

}  // namespace clew::guard
