// A small maze drawn in text, to try one rule in.
#pragma once

#include <gtest/gtest.h>

#include "catalog/setups.hpp"
#include "games/deep/definition.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/rules/rules.hpp"
#include "support/events.hpp"

namespace clew::deep {

using maze::centre_of;
using sim::Button;
using sim::Input;

inline sim::Setup setup_of(Seed seed) {
  static const sim::Setup standard = catalog::standard_setup(definition(), 0);
  sim::Setup setup = standard;
  setup.seed = seed;
  return setup;
}

inline float distance(Point a, Point b) { return to_float(length(a - b)); }

/// 'S' is the fish and its home, 'o' an egg, 'k' kelp and '>' a current. A, L, B, G, O and T are an angler, an eel, a
/// blue and a green jellyfish, an octopus and a turtle with two eggs; the green one patrols to '*'.
struct Tank {
  Config config = Rules::configure(setup_of(1));
  State state;
  Events events;

  /// Eggs that are not drawn lie in the top left corner's rock, out of reach.
  explicit Tank(const std::vector<std::string>& rows, int32_t collected = 0) {
    const maze::Layout layout = maze::from_rows(rows);
    config.reef = {layout.walls, maze::Grid<Trap>::like(layout.walls), *layout.start};
    state = {.fish = {.at = centre_of(*layout.start)}, .collected = collected};
    for (const Tile tile : layout.walls.area()) place(rows[tile.y][tile.x], tile);
    while (eggs_left(state) + collected < config.tuning.reef.eggs) state.eggs.push_back({0, 0});
  }

  explicit Tank(Seed seed) : config(Rules::configure(setup_of(seed))), state(config.start) {}

  Creature& creature(size_t index = 0) { return state.creatures.at(index); }
  Fish& fish() { return state.fish; }

  void hold(std::initializer_list<Button> buttons, Ticks ticks) {
    for (; ticks > 0 && !Rules::outcome(state); --ticks) Rules::step(config, state, Input::holding(buttons), events);
  }
  void wait(Ticks ticks) { hold({}, ticks); }

  template <class T>
  std::vector<T> all() const {
    return clew::test::events_of<T>(events);
  }

  /// The ticks until the next event of a kind, or -1 if there is none in `limit`.
  template <class T>
  Ticks until(std::initializer_list<Button> buttons = {}, Ticks limit = seconds(20)) {
    for (Ticks tick = 1; tick <= limit; ++tick) {
      const size_t before = events.size();
      hold(buttons, 1);
      for (size_t index = before; index < events.size(); ++index) {
        if (std::holds_alternative<T>(events[index])) return tick;
      }
    }
    return -1;
  }

 private:
  void place(char letter, Tile tile) {
    const Point at = centre_of(tile);
    if (letter == 'o') state.eggs.push_back(tile);
    if (letter == 'k') config.reef.traps[tile].kelp = true;
    if (letter == '>') config.reef.traps[tile].current = Direction::east;
    if (letter == '*') state.creatures.back().post = at;
    const size_t found = std::string_view("ALBGOT").find(letter);
    if (found == std::string_view::npos) return;
    const Kind kind = every<Kind>[found];
    state.creatures.push_back({.id = static_cast<int32_t>(state.creatures.size()),
                               .kind = kind,
                               .at = at,
                               .action = kind == Kind::eel ? Action::lurking : Action::swimming,
                               .post = at,
                               .other_post = at,
                               .eggs = kind == Kind::turtle ? 2 : 0});
  }
};

}  // namespace clew::deep
