// Kinds of item, as the item file lists them, and what rarity makes of them.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/fields.hpp"
#include "core/ranged.hpp"

namespace clew::delve {

constexpr int32_t labyrinth_count = 3;

CLEW_ENUM(Stat, damage, armor, strength, agility, health)
CLEW_ENUM(ItemType, headgear, bodyarmor, gloves, boots, weapon, twohanded, shield, amulet)
CLEW_ENUM(Rarity, common, uncommon, rare, epic, legendary)
CLEW_ENUM(ItemLook, cap, hood, skull, kettle, horned, greathelm, crown, tunic, leather, mail, plate, robe, mitts,
          gauntlets, shoes, boots, greaves, dagger, sword, sabre, axe, mace, greatsword, maul, halberd, staff, buckler,
          kite, tower, fang, gem, sun)

/// A table with a value for each member of an enum. State uses ByEnum, which old revisions can hash.
template <class Enum, class T = int32_t>
using Each = std::array<T, names_of<Enum>.size()>;

using Stats = Each<Stat>;

constexpr int32_t least_stat = -999;
constexpr int32_t most_stat = 9999;
constexpr int32_t untinted = 0xFFFFFF;

CLEW_ENUM(Trigger, opening, parry, hurt, hit, breaking)
CLEW_ENUM(Boon, health, focus, ward, damage, bleeding)

/// What a Rare item or better does in a fight of Relics.
struct Effect {
  Trigger when = Trigger::opening;
  Boon gives = Boon::ward;
  Ranged<1, 999> amount;
  CLEW_FIELDS(when, gives, amount)
};

struct ItemKind {
  std::string name;
  ItemType type = ItemType::amulet;
  Each<Stat, Ranged<least_stat, most_stat>> stats{{{0}, {0}, {0}, {0}, {0}}};
  /// Where it is mostly found; 0 for everywhere.
  Ranged<0, labyrinth_count> labyrinth;
  ItemLook look = ItemLook::gem;
  Ranged<0, untinted> tint{untinted};
  std::optional<Effect> effect;
  CLEW_FIELDS(name, type, stats, labyrinth, look, tint, effect)
};

struct Item {
  /// A place in the item list.
  int32_t kind = 0;
  Rarity rarity = Rarity::common;
  CLEW_FIELDS(kind, rarity)

  bool operator==(const Item&) const = default;
};

/// `percent` of `amount`, rounded down.
constexpr int32_t scaled(int32_t amount, int32_t percent) {
  const int64_t product = int64_t{amount} * percent;
  return static_cast<int32_t>((product - (product < 0 ? 99 : 0)) / 100);
}

constexpr Each<Rarity> rarity_percent{100, 125, 150, 200, 300};

constexpr Stats stats_at(const ItemKind& kind, Rarity rarity) {
  Stats stats{};
  for (size_t stat = 0; stat < stats.size(); ++stat) {
    stats[stat] = scaled(kind.stats[stat], rarity_percent[index_of(rarity)]);
  }
  return stats;
}

/// What a trader asks, in gold.
constexpr int32_t price_of(const ItemKind& kind, Rarity rarity) {
  constexpr Stats percent_a_point{250, 35, 400, 400, 80};
  const Stats stats = stats_at(kind, rarity);
  int32_t price = 0;
  for (size_t stat = 0; stat < stats.size(); ++stat) price += scaled(stats[stat], percent_a_point[stat]);
  return price < 4 ? 4 : price;
}

}  // namespace clew::delve
