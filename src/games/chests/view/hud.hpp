// The level, the stopwatch, the score, the instructions, the crosshair and the news of the moment.
#pragma once

#include "games/chests/rules/events.hpp"
#include "games/chests/rules/landmarks.hpp"
#include "games/chests/view/riddles/panels.hpp"
#include "games/chests/view/turns/scoreboard.hpp"
#include "stage/hud/banner.hpp"
#include "stage/view/view.hpp"

namespace clew::chests {

/// 3750 ticks become "1:02.5".
std::string stopwatch_text(Ticks ticks);

class Hud {
 public:
  Hud(const stage::Stage& stage, const Config& config, const State& state, bool in_trial);

  void note_win(const LevelWon& won) { won_ = won; }
  /// News that is of no chest.
  void note(stage::Banner news);
  /// Of a chest or of the exit, where a notice would stand.
  bool has_news(const State& state) const;

  /// `passing` is the landmark that the player looks at, or null.
  void animate(const State& state, const Landmark* passing, float dt);
  /// `exit_bearing` is the way that the thread leads, clockwise from the way that the player looks.
  void draw(const State& state, const Dungeon& dungeon, const Gaze& gaze, float between, float exit_bearing) const;

 private:
  void arrange(const State& state, const Dungeon& dungeon) const;
  void draw_clock(const State& state) const;
  void draw_score(const State& state) const;
  void draw_goal(float exit_bearing, float hum) const;
  void draw_landmark() const;
  stage::Banner chest_news(const State& state, const Dungeon& dungeon) const;
  stage::Banner level_news(const State& state) const;
  void draw_news(const State& state, const Dungeon& dungeon, float between) const;

  const stage::Stage& stage_;
  const Config& config_;
  /// A trial is ranked by medals, so the best score is left out.
  bool in_trial_;
  std::optional<RiddlesPanels> riddles_;
  std::optional<Scoreboard> scoreboard_;
  std::optional<LevelWon> won_;
  stage::Banner news_;
  /// The last that was passed.
  Landmark landmark_;
  float score_;
  /// Each eases from 0 to 1.
  float key_held_;
  float tug_;
  float named_ = 0;
  float pressed_ = 0;
  float in_reach_ = 0;
  float since_news_ = long_ago;
};

}  // namespace clew::chests
