// What the player may do next.
#pragma once

#include "games/delve/rules/state.hpp"

namespace clew::delve {

CLEW_ENUM(Act, move, rest, attack, pray, open, descend, strike, drink, flee, equip, unequip, buy, buy_potion,
          buy_ration, sell, reward, wave_off, skill, answer, pick)
CLEW_ENUM_COUNTS(Act, 16, 20);

/// A fight's turn: an attack, and either a parry or a second attack on a later part.
struct Strike {
  Part attack = Part::head;
  std::optional<Part> second_attack;
  std::optional<Part> parry;

  bool operator==(const Strike&) const = default;
};

/// Fields that its act does not use keep their defaults.
struct Choice {
  Act act = Act::move;
  Direction way = Direction::north;
  Strike strike;
  /// A place in the pack, or among the trader's wares, the hero's skills, an event's answers or an offer's options.
  int32_t place = 0;
  Slot slot = Slot::headgear;
  Reward reward = Reward::health;

  bool operator==(const Choice&) const = default;
};

/// Input::choice is an index into these. Empty once the run is over.
/// Those that a later revision added are left out, so that the indexes of older replays keep their meaning.
std::vector<Choice> choices(const Config& config, const State& state);

/// sim::no_choice where `wanted` is not on offer.
int32_t index_among(const std::vector<Choice>& offered, const Choice& wanted);

}  // namespace clew::delve
