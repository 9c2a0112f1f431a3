// How each event answers, in picture and sound.
#pragma once

#include "games/guard/rules/events.hpp"
#include "games/guard/view/crowd.hpp"
#include "games/guard/view/debris.hpp"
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
  void operator()(const Called& event);
  void operator()(const Skipped& event);
  void operator()(const Slipped& event);
  void operator()(const Snared& event);
  void operator()(const Fooled& event);
  void operator()(const Undeceived& event);
  void operator()(const GrapesServed& event);

 private:
  static constexpr float long_tip_seconds = 6;

  std::string say(std::string_view phrase) const;
  std::string words_for_food(Ticks gained) const;
  /// Null once he has gone. Online, word of him may come after that.
  const Admirer* admirer(int32_t id) const;
  /// In a procession only a few are heard.
  static bool speaks_up(const Admirer& admirer) { return !is_follower(admirer) || admirer.id % 5 == 0; }
  /// For what the Minotaur does, and for what Phaedra does.
  void play_his(const stage::Cue& cue, Vec2 at, const std::string& words = {});
  void play_hers(const stage::Cue& cue, Vec2 at, const std::string& words = {});
  /// A tip that is of no use to Phaedra.
  void tell_him(const std::string& key, float seconds = stage::Prompts::usual_seconds);
};

}  // namespace clew::guard
