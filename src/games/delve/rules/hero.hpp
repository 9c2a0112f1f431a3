// What the hero's gear and ranks add up to, and changes to them.
#pragma once

#include "games/delve/rules/events.hpp"

namespace clew::delve {

/// Either side of a fight, as blows see it.
struct Fighter {
  int32_t max_hp = 1;
  /// Strength and the damage of all weapons.
  int32_t power = 1;
  int32_t agility = 0;
  /// What counts at each part, with its share of the other parts' armour.
  Each<Part> armor{};
  /// What a parry stops, in percent.
  int32_t block = 0;
  Wounds wounds;
  /// What a knack makes of its blows, and of those on each of its parts, in percent.
  int32_t zeal = 100;
  Each<Part> exposure{100, 100, 100, 100};
};

/// Each part's own armour, and the shared part of all the others'.
Each<Part> spread_armor(const FightTuning& tuning, const Each<Part>& worn);

Loadout loadout_of(const Config& config, const Hero& hero);
Fighter as_fighter(const Config& config, const Hero& hero);
int32_t reward_size(const Config& config, Reward reward);
int32_t experience_needed(const Config& config, const Hero& hero);
bool has_reward_due(const Config& config, const Hero& hero);

/// The hero with the pack's item at `place` put into `slot`; nothing where it does not fit there.
std::optional<Hero> wearing(const Config& config, const Hero& hero, int32_t place, Slot slot);
Hero without(const Config& config, Hero hero, Slot slot);
Hero rewarded(const Config& config, Hero hero, Reward reward);

/// Wears the cheapest weapon and shield of the item list, and carries a second weapon.
Hero new_hero(const Config& config);
/// For Relics: holds the cheapest of what that hero wields.
Hero new_hero(const Config& config, Calling calling);

/// Restores `percent` of full health, and returns how much that was.
int32_t heal(const Config& config, Hero& hero, int32_t percent);

}  // namespace clew::delve
