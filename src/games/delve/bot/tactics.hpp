// What sets one bot's play apart from another's.
#pragma once

#include "bots/limits.hpp"
#include "games/delve/rules/state.hpp"

namespace clew::delve {

enum class Swordplay : uint8_t {
  at_random,
  /// Hits the head and parries the head, whatever the stance.
  by_rote,
  /// Parries where the stance points and hits where the screen shows most damage, with no thought and no skills.
  by_labels,
  /// Parries where the stance points, and hits any part that it does not guard.
  by_stance,
  /// The same, but hits the part where the blow does most.
  by_damage,
  /// Weighs every choice, with wounds, armour, the order of blows and the bestiary.
  by_odds,
  /// Reads the dice.
  foreseeing,
};

constexpr int32_t any_detour = INT32_MAX;
constexpr int32_t more_than_full_health = 101;

struct Tactics {
  bots::Skill skill = bots::Skill::expert;
  Swordplay swordplay = Swordplay::by_odds;
  /// The most moves that it goes out of its way for a site.
  int32_t detour = 0;
  /// The least health, in percent, at which it takes on a static monster, and the boss while it has a cure left.
  int32_t lair_health = 0;
  int32_t boss_health = 0;
  /// Judges gear by what it does in a fight, where others go by its price.
  bool weighs_gear = true;
  bool trades = true;
  bool flees = false;
  bool paces = false;
  std::optional<Loadout> loadout;
  /// In Relics. With none it draws lots for a hero.
  std::optional<Calling> calling;
  /// The sites that a trial sends it to, however far they are.
  std::vector<SiteKind> errands;

  bool has_errand(SiteKind kind) const { return std::ranges::count(errands, kind) > 0; }
};

}  // namespace clew::delve
