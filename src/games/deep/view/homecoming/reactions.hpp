// Answers Homecoming's events in picture and sound, teaches the mode as it is played, and words its ending.
#pragma once

#include "games/deep/rules/events.hpp"
#include "games/deep/view/hud.hpp"
#include "games/deep/view/world.hpp"
#include "stage/hud/prompts.hpp"
#include "stage/view/effects.hpp"

namespace clew::deep {

/// Made afresh for each tick.
struct Reactions {
  stage::Stage& stage;
  stage::Effects& effects;
  stage::Prompts& prompts;
  Hud& hud;
  Brood& brood;
  const Config& config;
  const State& before;
  const State& now;

  void show(const EggsHatched& event) const;
  void show(const EggsScattered& event) const;
  void show(const QuotaMet& event) const;
  void show(const TideTurned& event) const;
  void show(const ReefEntered& event) const;
  void show(const Darted& event) const;
  void show(const Snapped& event) const;
  void show(const Noticed& event) const;
  void show(const Eluded& event) const;
  void show(const Foiled& event) const;
  /// The cards answer these themselves.
  void show(const sim::Offered& /*event*/) const {}
  void show(const sim::Picked& /*event*/) const {}

  /// After the tick's events.
  void advise() const;
};

stage::Ending homecoming_ending(const content::Phrases& text, const State& state);

}  // namespace clew::deep
