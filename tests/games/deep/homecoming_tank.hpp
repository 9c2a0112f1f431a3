// A small maze drawn in text, to try one of Homecoming's rules in.
#pragma once

#include "games/deep/tank.hpp"

namespace clew::deep {

inline sim::Setup homecoming_setup(Seed seed, int32_t knot = 0) {
  return catalog::standard_setup(definition(), seed, {.mode = std::string(homecoming_mode), .knot = knot});
}

/// As a Tank, where 'F' puts the fish away from home, 'b' is a bloom and 'n' a net, and C, P, H and V are a barracuda,
/// a shrimp, a shark and a vent.
struct HomecomingTank : Tank {
  explicit HomecomingTank(const std::vector<std::string>& rows, int32_t string = 0,
                          std::vector<Hatchling> hatchlings = {})
      : Tank(rows, string) {
    static const Config whole = Rules::configure(homecoming_setup(1));
    const Reef reef = std::exchange(config, whole).reef;
    config.reef = reef;
    state.homecoming = whole.start.homecoming;
    run().hatchlings = std::move(hatchlings);
    std::erase(state.eggs, Tile{0, 0});
    for (const Tile tile : reef.walls.area()) place_native(rows[tile.y][tile.x], tile);
    for (Creature& it : state.creatures) {
      if (is_hunter(it.kind)) it.mind = Mind{.goal = it.at};
    }
  }

  Homecoming& run() { return *state.homecoming; }
  Stay& stay() { return run().stay; }
  const HomecomingTuning& tuning() const { return *config.tuning.homecoming; }
  Awareness awareness(size_t index = 0) { return creature(index).mind->awareness; }
  bool has_met(Entry entry) { return run().met.has(name_of(entry)); }

  /// How far the fish goes east in a second.
  float swim(std::initializer_list<Button> buttons = {Button::right}) {
    const Point from = fish().at;
    hold(buttons, seconds(1));
    return distance(from, fish().at);
  }

 private:
  void place_native(char letter, Tile tile) {
    const Point at = centre_of(tile);
    if (letter == 'F') fish().at = at;
    if (letter == 'b') config.reef.traps[tile].bloom = true;
    if (letter == 'n') config.reef.traps[tile].net = true;
    const size_t found = std::string_view("CPHV").find(letter);
    if (found == std::string_view::npos) return;
    state.creatures.push_back({.id = static_cast<int32_t>(state.creatures.size()),
                               .kind = every<Kind>[index_of(Kind::barracuda) + found],
                               .at = at,
                               .post = at,
                               .other_post = at});
  }
};

}  // namespace clew::deep
