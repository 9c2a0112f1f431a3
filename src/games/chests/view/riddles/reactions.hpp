// Answers what happens in Riddles with sounds, news and tips.
#pragma once

#include "games/chests/view/hud.hpp"
#include "stage/hud/prompts.hpp"
#include "stage/view/impact.hpp"

namespace clew::chests {

struct Reactions {
  stage::Stage& stage;
  const Config& config;
  Hud& hud;
  stage::Prompts& prompts;
  stage::Impact& impact;

  void announce(const Event& event) const;
  /// After each tick, for what has no event.
  void follow(const State& before, const State& now) const;

 private:
  void tell(const std::string& key, Colour colour, int32_t seconds = 0) const;
  void teach(const State& before, const State& now) const;
};

}  // namespace clew::chests
