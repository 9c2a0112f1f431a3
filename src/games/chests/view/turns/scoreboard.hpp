// The HUD of Turn About: a card for each player, the turn's clock and what the turn must do. All of it follows from the
// state, so a state that jumps is shown as it is.
#pragma once

#include "games/chests/rules/state.hpp"
#include "stage/hud/layout.hpp"
#include "stage/view/view.hpp"

namespace clew::chests {

/// In seconds: the end of a turn that the clock counts down aloud.
constexpr int32_t last_seconds = 5;

/// Rounded up, as the clock shows it.
inline int32_t seconds_left(const Turns& turns) { return (turns.left + ticks_per_second - 1) / ticks_per_second; }

class Scoreboard {
 public:
  Scoreboard(const stage::Stage& stage, const Config& config, const State& state);

  void animate(const State& state, float dt);
  std::vector<stage::HudLayout::Request> requests() const;
  void draw(const State& state) const;
  /// Round the crosshair, which is in the middle of `box`.
  void draw_dial(const State& state, Rect box) const;

 private:
  struct Card {
    int32_t points = 0;
    float since_points = long_ago;
    /// Eases to 1 for the player in turn.
    float lit = 0;
  };

  void draw_card(const Turns& turns, sim::Seat seat) const;
  void draw_turn(const State& state) const;
  float share_left(const Turns& turns) const;

  const stage::Stage& stage_;
  const Config& config_;
  sim::BySeat<Card> cards_;
};

}  // namespace clew::chests
