// A match of Turn About that a test can play and look into.
#pragma once

#include "games/chests/rig.hpp"
#include "games/chests/rules/turns/turns.hpp"

namespace clew::chests::test {

inline sim::Setup turns_setup(Seed seed) { return catalog::standard_setup(definition(), seed, {.mode = "turns"}); }

/// It starts as the first turn does.
struct TurnsRig : Rig {
  explicit TurnsRig(Seed seed = 1) : Rig(turns_setup(seed)) { play_out_pause(); }

  Turns& turns() { return *state.turns; }
  Contender& in_turn() { return turns().seats[turns().seat]; }
  Contender& waiting() { return turns().seats[sim::other_seat(turns().seat)]; }

  void play_out_phase(const Input& input = {}) { play(turns().left, input); }
  /// To where a chest can be opened.
  void play_out_pause() {
    while (turns().phase != Phase::playing && turns().phase != Phase::over) play_out_phase();
    play(1);
  }
  void next_turn() {
    play_out_phase();
    play_out_pause();
  }
  void open(Id id) {
    face(first(id));
    click();
  }
  void walk_onto_exit() {
    face(first(Id::exit));
    play(20, Input::holding({Button::up}));
  }
  void get_bitten() {
    open(Id::chest);
    wait_for_lid();
    click();
  }
};

}  // namespace clew::chests::test
