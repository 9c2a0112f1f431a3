// A level of Riddles that a test can play and look into.
#pragma once

#include "games/chests/rig.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/looting.hpp"
#include "games/chests/rules/riddles/riddles.hpp"
#include "games/chests/rules/riddles/torch.hpp"

namespace clew::chests::test {

inline sim::Setup riddles_setup(Seed seed, int32_t knot = 0) {
  return catalog::standard_setup(definition(), seed, {.mode = std::string(riddles_mode), .knot = knot});
}

struct RiddlesRig : Rig {
  explicit RiddlesRig(int32_t level = 1, Seed seed = 1, int32_t knot = 0)
      : Rig(starting_on(level, riddles_setup(seed, knot))) {}

  /// The player has the tool from the start.
  static RiddlesRig with(Ware tool, int32_t level = 1) {
    RiddlesRig rig(level);
    rig.riddles().tools.push_back(tool);
    return rig;
  }

  Riddles& riddles() { return *state.riddles; }
  Search& search() { return state.riddles->search; }
  const RiddlesTuning& tuning() const { return *config.tuning.riddles; }
  int32_t oil() { return seconds_of_oil(riddles()); }
  void set_oil(int32_t seconds) { riddles().oil = seconds * oil_a_second; }

  void press(Button button) {
    play(1, Input::holding({button}));
    play(1);
  }
  void open(Tile chest) {
    face(chest);
    click();
  }
  Tile chest_with(Loot loot) { return std::ranges::find(riddles().puzzle.chests, loot, &Contents::loot)->clue.from; }
  void take_key_and_double(int32_t times) {
    open(first(Id::key));
    for (; times > 0; --times) open(first(Id::chest));
  }
  void step_on_exit() {
    state.player.at = centre_of(first(Id::exit));
    play(1);
  }
  /// From a pedlar who has nothing else.
  void buy(Ware ware) {
    riddles().offer.options = {static_cast<int32_t>(ware)};
    play(1, {.choice = 0});
  }
  /// The oil that so many ticks take.
  int32_t burnt_in(Ticks ticks, const Input& input = {}) {
    const int32_t before = riddles().oil;
    play(ticks, input);
    return before - riddles().oil;
  }
};

}  // namespace clew::chests::test
