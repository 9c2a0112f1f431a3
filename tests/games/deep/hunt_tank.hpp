// A small maze drawn in text, to try one of The Hunt's rules in.
#pragma once

#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/tank.hpp"

namespace clew::deep {

inline sim::Setup hunt_setup(Seed seed) {
  return catalog::standard_setup(definition(), seed, {.mode = std::string(hunt_mode)});
}

/// As a Tank, in the first half with the clock running. 'F' puts the fish away from home, and there must be an 'A'.
struct HuntTank : Tank {
  explicit HuntTank(const std::vector<std::string>& rows, int32_t string = 0) : Tank(rows, string) {
    static const Config whole = Rules::configure(hunt_setup(1));
    config.tuning = whole.tuning;
    state.hunt = Hunt{.phase = HuntPhase::playing, .clock = seconds(tuning().half.seconds)};
    for (const Tile tile : config.reef.walls.area()) {
      if (rows[tile.y][tile.x] == 'F') fish().at = centre_of(tile);
    }
    hunt().last_trace = fish().at;
  }

  Hunt& hunt() { return *state.hunt; }
  Creature& angler() { return angler_of(state); }
  const HuntTuning& tuning() const { return *config.tuning.hunt; }

  void play(std::initializer_list<Button> by_fish, std::initializer_list<Button> by_angler, Ticks ticks) {
    for (; ticks > 0; --ticks) Rules::step(config, state, {Input::holding(by_fish), Input::holding(by_angler)}, events);
  }
};

}  // namespace clew::deep
