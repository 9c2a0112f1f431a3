// A day of the game that a test can set up, play and look into.
#pragma once

#include <gtest/gtest.h>

#include "catalog/setups.hpp"
#include "games/guard/definition.hpp"
#include "games/guard/rules/admirers.hpp"
#include "games/guard/rules/days.hpp"
#include "games/guard/rules/needs.hpp"
#include "games/guard/rules/rules.hpp"
#include "support/events.hpp"

namespace clew::guard::test {

using sim::Button;
using sim::Input;

inline sim::Setup setup_of(Seed seed, Mode mode = Mode::story) {
  return catalog::standard_setup(definition(), seed, {std::string(name_of(mode))});
}

inline Button button_for(Direction direction) {
  return std::array{Button::up, Button::right, Button::down, Button::left}[index_of(direction)];
}

struct Rig {
  Config config;
  State state;
  Events log;

  explicit Rig(Seed seed = 1, int32_t level = 1, Mode mode = Mode::story)
      : config(Rules::configure(setup_of(seed, mode))), state(first_dawn(config, level)) {}

  /// Nobody comes in unless the test admits him, and nobody ties snares.
  static Rig quiet(Seed seed = 1, int32_t level = 1, Mode mode = Mode::story) {
    Rig rig(seed, level, mode);
    rig.config.tuning.day.admirers = {};
    rig.day().guests = {};
    rig.config.tuning.admirers.snare_percent = {0};
    return rig;
  }

  Day& day() { return state.day; }
  Minotaur& him() { return state.day.minotaur; }
  const Labyrinth& maze() const { return maze_of(config, state); }
  Ticks dusk() const { return dusk_of(config.tuning.day, state.level); }
  Turn turn() { return turn_of(config, state, log); }
  void stand_at(Tile tile) { him().position = centre_of(tile); }

  void play(Ticks ticks, const Input& input = {}) {
    for (; ticks > 0 && !Rules::outcome(state); --ticks) Rules::step(config, state, input, log);
  }
  void roar() {
    play(1, Input::holding({Button::action}));
    play(roar_ticks);
  }

  /// One tick in which nobody hungers, Ariadne does not weaken, and the sun stands still.
  void idle() {
    const auto needs = day().needs;
    const int32_t refusal = day().refusal;
    play(1);
    day().needs = needs;
    day().refusal = refusal;
    --day().clock;
  }
  /// How many such ticks it takes until `done`; `most` if it never is.
  Ticks idle_until(auto&& done, Ticks most = seconds(200)) {
    Ticks ticks = 0;
    for (; ticks < most && !done(); ++ticks) idle();
    return ticks;
  }

  Admirer& admit(Kind kind = Kind::plain, int32_t gate = 0, int32_t route = 0) {
    Turn now = turn();
    guard::admit(now, kind, gate, route, 0);
    return day().admirers.back();
  }
  /// One who stays where he is put.
  Admirer& place(Kind kind, Tile tile) {
    Admirer& admirer = admit(kind);
    admirer.tile = admirer.next = tile;
    admirer.begin(Doing::snaring, seconds(60));
    return admirer;
  }

  template <class T>
  std::vector<T> all() const {
    return clew::test::events_of<T>(log);
  }
  template <class T>
  int count() const {
    return static_cast<int>(all<T>().size());
  }

  /// Stands beside a cracked wall and dashes at it.
  void dash_at(Tile wall) {
    const Direction across = wall.x % 2 == 0 ? Direction::east : Direction::south;
    stand_at(step(wall, opposite(across)));
    him().dash_wait = 0;
    play(dash_ticks, Input::holding({button_for(across), Button::alt}));
    play(1);
  }
};

/// Each of `counts` is within `percent` of their mean.
template <class Counts>
void expect_even(const Counts& counts, int percent) {
  int total = 0;
  for (const int count : counts) total += count;
  const int mean = total / static_cast<int>(counts.size());
  ASSERT_GT(mean, 100);
  for (const int count : counts) EXPECT_NEAR(count, mean, mean * percent / 100.0);
}

}  // namespace clew::guard::test
