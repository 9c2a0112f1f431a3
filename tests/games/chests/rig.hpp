// A level, generated or drawn in its ids, that a test can play and look into.
#pragma once

#include <gtest/gtest.h>

#include "catalog/setups.hpp"
#include "games/chests/definition.hpp"
#include "games/chests/rules/level_generator.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/rules.hpp"
#include "support/events.hpp"

namespace clew::chests::test {

using maze::centre_of;
using sim::Button;
using sim::Input;

inline sim::Setup starting_on(int32_t level, sim::Setup setup) {
  catalog::apply_tuning(definition(), setup, Value::map({{"levels", Value::map({{"first", level}})}}));
  return setup;
}

inline sim::Setup setup_of(Seed seed, int32_t first_level = 1) {
  return starting_on(first_level, catalog::standard_setup(definition(), seed));
}

struct Rig {
  Config config;
  State state;
  Events log;

  explicit Rig(const sim::Setup& setup) : config(Rules::configure(setup)), state(Rules::start(config)) {}
  explicit Rig(Seed seed = 1, int32_t level = 1) : Rig(setup_of(seed, level)) {}

  /// The player stands on the 5, and faces east.
  static Rig drawn(const std::vector<std::string>& rows) {
    Rig rig;
    rig.state.ids = Ids::filled(static_cast<int32_t>(rows.front().size()), static_cast<int32_t>(rows.size()));
    for (const Tile tile : rig.state.ids.area()) rig.state.ids[tile] = static_cast<Id>(rows[tile.y][tile.x] - '0');
    rig.state.player = {centre_of(rig.first(Id::start)), Angle::degrees(90)};
    return rig;
  }

  Tile first(Id id) const { return tiles_with(state.ids, id).front(); }

  /// From the block before a dead end.
  void face(Tile dead_end) {
    const Direction out = way_out(state.ids, dead_end);
    state.player = {centre_of(step(dead_end, out)), heading_of(opposite(out))};
  }

  void play(Ticks ticks, const Input& input = {}) {
    for (; ticks > 0 && !Rules::outcome(state); --ticks) Rules::step(config, state, {input, input}, log);
  }
  void click() {
    play(1, Input::holding({Button::action}));
    play(1);
  }
  void wait_for_lid() { play(config.tuning.player.lid_ticks); }

  template <class T>
  std::vector<T> all() const {
    return clew::test::events_of<T>(log);
  }
};

}  // namespace clew::chests::test
