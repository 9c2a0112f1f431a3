// A run of Blind Corners that a test can reach into.
#pragma once

#include <gtest/gtest.h>

#include "catalog/setups.hpp"
#include "games/delve/definition.hpp"
#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/fight.hpp"
#include "games/delve/rules/rules.hpp"

namespace clew::delve {

inline sim::Setup setup_of(Seed seed) {
  static const sim::Setup standard = catalog::standard_setup(definition(), 1);
  sim::Setup setup = standard;
  setup.seed = seed;
  return setup;
}

inline sim::Setup relics_setup(Seed seed) {
  static const sim::Setup relics = catalog::standard_setup(definition(), 1, {.mode = "relics"});
  sim::Setup setup = relics;
  setup.seed = seed;
  return setup;
}

struct Table {
  explicit Table(const sim::Setup& setup = setup_of(1))
      : config(Rules::configure(setup)), state(Rules::start(config)) {}

  Item item(std::string_view name, Rarity rarity = Rarity::common) const {
    const auto found = std::ranges::find(config.items, name, &ItemKind::name);
    EXPECT_NE(found, config.items.end()) << name;
    return {static_cast<int32_t>(found - config.items.begin()), rarity};
  }

  /// An empty name is an empty hand.
  void hold(std::string_view main, std::string_view off) {
    state.hero.in(Slot::main_hand) = main.empty() ? std::nullopt : std::optional(item(main));
    state.hero.in(Slot::off_hand) = off.empty() ? std::nullopt : std::optional(item(off));
  }

  void meet(int32_t species, Encounter encounter = Encounter::ambush) {
    start_fight(config, state, species, Modifier::medium, encounter, events);
  }

  bool offers(const Choice& choice) const { return index_among(choices(config, state), choice) >= 0; }

  void choose(const Choice& choice) {
    events.clear();
    const int32_t index = index_among(choices(config, state), choice);
    ASSERT_GE(index, 0) << name_of(choice.act) << " is not on offer";
    Rules::step(config, state, {.choice = index}, events);
  }

  /// One turn of a fight in which neither side can fall.
  FightTurn spar(const Strike& strike) {
    state.hero.hp = state.fight->hp = most_count;
    events.clear();
    fight_turn(config, state, strike, events);
    return *last<FightTurn>();
  }

  void win_fight() {
    while (state.fight) {
      state.hero.hp = as_fighter(config, state.hero).max_hp;
      state.fight->hp = 1;
      choose({.act = Act::strike, .strike = {.attack = Part::legs, .parry = Part::head}});
    }
    state.hero.experience = 0;
  }

  template <class T>
  const T* last() const {
    for (const Event& event : events) {
      if (const T* found = std::get_if<T>(&event)) return found;
    }
    return nullptr;
  }

  Config config;
  State state;
  Events events;
};

}  // namespace clew::delve
