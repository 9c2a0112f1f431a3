// A floor that a test draws in text, plays and looks into.
#pragma once

#include <gtest/gtest.h>

#include "catalog/setups.hpp"
#include "games/knight/definition.hpp"
#include "games/knight/rules/rules.hpp"

namespace clew::knight::test {

using sim::Button;
using sim::Input;

inline sim::Setup setup_of(Seed seed) {
  static const sim::Setup standard = catalog::standard_setup(definition(), 0);
  sim::Setup setup = standard;
  setup.seed = seed;
  return setup;
}

inline sim::Setup descent_of(Seed seed, int32_t knot = 0) {
  return catalog::standard_setup(definition(), seed, {.mode = "descent", .knot = knot});
}

struct Rig {
  Config config;
  State state;
  Events log;

  explicit Rig(const sim::Setup& setup) : config(Rules::configure(setup)), state(Rules::start(config)) {}
  explicit Rig(Seed seed = 1) : Rig(setup_of(seed)) {}

  /// '#' wall, 'A' ant, 'W' wizard, 'P' potion, 'K' key, 'D' door, and the knight as '^', '>', 'v' or '<'.
  /// The stairs are the top right tile.
  static Rig drawn(const std::vector<std::string>& rows, const sim::Setup& setup = setup_of(1)) {
    constexpr std::string_view facings = "^>v<";
    Rig rig(setup);
    Floor& floor = rig.floor() = {.walls = maze::from_rows(rows).walls, .door = {-9, -9}, .key = {-9, -9}};
    for (const Tile tile : floor.walls.area()) {
      const char mark = rows[tile.y][tile.x];
      if (mark == 'K') floor.key = tile;
      if (mark == 'D') floor.door = tile;
      if (mark == 'P') floor.potions.push_back(tile);
      if (mark == 'A' || mark == 'W') {
        const auto id = static_cast<int32_t>(floor.enemies.size());
        floor.enemies.push_back({id, mark == 'A' ? EnemyKind::ant : EnemyKind::wizard, {tile}});
      }
      if (const size_t facing = facings.find(mark); facing != std::string_view::npos)
        rig.knight().body = {tile, static_cast<Direction>(facing)};
    }
    return rig;
  }

  const Tuning& tuning() const { return config.tuning; }
  Floor& floor() { return state.floor; }
  Knight& knight() { return state.knight; }
  Enemy& enemy() { return state.floor.enemies.at(0); }
  Tile tile() const { return state.knight.body.tile; }
  std::optional<sim::Outcome> outcome() const { return Rules::outcome(state); }
  sim::Tally tally() const { return Rules::tally(config, state); }

  void play(Ticks ticks, std::initializer_list<Button> held = {}) {
    for (; ticks > 0 && !outcome(); --ticks) Rules::step(config, state, Input::holding(held), log);
  }
  /// Gives the ticks that it took; `most` if it never is `done`.
  Ticks play_until(auto&& done, std::initializer_list<Button> held = {}, Ticks most = seconds(20)) {
    Ticks ticks = 0;
    for (; ticks < most && !done(); ++ticks) play(1, held);
    return ticks;
  }
  /// Until one more event of that type.
  template <class T>
  Ticks await(std::initializer_list<Button> held = {}) {
    const int before = count<T>();
    return play_until([&] { return count<T>() > before; }, held);
  }
  /// One press, and the ticks until he has done it.
  Ticks tap(std::initializer_list<Button> pressed) {
    play(1, pressed);
    return 1 + play_until([&] { return !knight().busy.running(); });
  }
  /// Steps onto the stairs from the tile below them.
  void take_the_stairs() {
    floor().enemies.clear();
    knight().body = {step(floor().stairs(), Direction::south)};
    await<LevelWon>({Button::up});
    const int32_t level = state.level;
    play_until([&] { return state.level > level || outcome(); });
  }

  template <class T>
  int count() const {
    return static_cast<int>(std::ranges::count_if(log, [](const Event& it) { return std::holds_alternative<T>(it); }));
  }
};

}  // namespace clew::knight::test
