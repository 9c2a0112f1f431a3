// What the screen says of a match of Turn About.
#pragma once

#include "games/chests/rules/state.hpp"
#include "stage/hud/banner.hpp"

namespace clew::chests {

/// Whose turn it is, and what they must do.
std::string heading_of_turn(const stage::Stage& stage, const Config& config, const State& state);
std::string duty_of_turn(const stage::Stage& stage, const Config& config, const State& state);

struct AgedBanner {
  stage::Banner banner;
  float age = 0;
};

/// For a hand-over, a round's verdict or an open lid.
std::optional<AgedBanner> news_of_turns(const stage::Stage& stage, const Config& config, const State& state,
                                        float between);
/// For one who steps onto the exit in the turn that found the key.
stage::Banner news_of_sealed_exit(const content::Phrases& text);

/// Since the round ended, or 0 while it goes on.
float seconds_since_verdict(const Config& config, const Turns& turns, float between);

stage::Ending ending_of_turns(const stage::Stage& stage, const Turns& turns);

}  // namespace clew::chests
