#include "games/delve/rules/hero.hpp"

#include <numeric>
#include <utility>

#include "games/delve/rules/relics/heroes.hpp"

namespace clew::delve {
namespace {

constexpr Each<Slot, Part> part_under{Part::head, Part::torso, Part::arms, Part::legs,
                                      Part::arms, Part::arms,  Part::torso};

bool holds(const Config& config, const Hero& hero, Slot slot, ItemType type) {
  return hero.in(slot) && config.kind_of(*hero.in(slot)).type == type;
}

void stow(Hero& hero, Slot slot) {
  if (const std::optional<Item> item = std::exchange(hero.in(slot), std::nullopt)) hero.pack.push_back(*item);
}

Hero within_full_health(const Config& config, Hero hero) {
  hero.hp = std::min(hero.hp, as_fighter(config, hero).max_hp);
  return hero;
}

std::optional<Item> cheapest(const Config& config, ItemType type, std::optional<Item> except = {}) {
  std::optional<Item> found;
  const auto price = [&](Item item) { return price_of(config.kind_of(item), item.rarity); };
  for (Item item; item.kind < std::ssize(config.items); ++item.kind) {
    if (config.kind_of(item).type == type && item != except && (!found || price(item) < price(*found))) found = item;
  }
  return found;
}

}  // namespace

Each<Part> spread_armor(const FightTuning& tuning, const Each<Part>& worn) {
  const int32_t total = std::accumulate(worn.begin(), worn.end(), 0);
  Each<Part> armor = worn;
  for (int32_t& own : armor) own = std::max(0, own + scaled(total - own, tuning.armor_shared));
  return armor;
}

Loadout loadout_of(const Config& config, const Hero& hero) {
  if (holds(config, hero, Slot::off_hand, ItemType::shield)) return Loadout::shield;
  return hero.in(Slot::main_hand) && hero.in(Slot::off_hand) ? Loadout::dual : Loadout::single;
}

int32_t reward_size(const Config& config, Reward reward) {
  const HeroTuning& tuning = config.tuning.hero;
  return std::array{tuning.level_health, tuning.level_strength, tuning.level_agility,
                    tuning.level_armor}[index_of(reward)];
}

Fighter as_fighter(const Config& config, const Hero& hero) {
  Stats gear{};
  Each<Part> worn{};
  for (const Slot slot : every<Slot>) {
    if (!hero.in(slot)) continue;
    const Stats stats = stats_at(config.kind_of(*hero.in(slot)), hero.in(slot)->rarity);
    for (size_t stat = 0; stat < stats.size(); ++stat) gear[stat] += stats[stat];
    worn[index_of(part_under[index_of(slot)])] += stats[index_of(Stat::armor)];
  }
  const auto from = [&](Stat stat) { return gear[index_of(stat)]; };
  const auto earned = [&](Reward reward) { return hero.rewards[index_of(reward)] * reward_size(config, reward); };
  const Tuning& tuning = config.tuning;
  Fighter fighter{
      .max_hp = std::max(1, tuning.hero.health + earned(Reward::health) + from(Stat::health)),
      .power = std::max(1, tuning.hero.strength + earned(Reward::strength) + from(Stat::strength) + from(Stat::damage)),
      .agility = std::max(0, tuning.hero.agility + earned(Reward::agility) + from(Stat::agility)),
      .armor = spread_armor(tuning.fight, worn),
      .block = loadout_of(config, hero) == Loadout::shield ? tuning.fight.shield_parry : tuning.fight.weapon_parry};
  for (int32_t& armor : fighter.armor) armor += earned(Reward::armor);
  if (hero.build) {
    const size_t calling = index_of(hero.build->calling);
    fighter.power = std::max(1, scaled(fighter.power, tuning.relics->power[calling]));
    const bool lacks_shield = hero.build->calling == Calling::warden && loadout_of(config, hero) != Loadout::shield;
    if (!lacks_shield) fighter.block = tuning.relics->parry[calling];
  }
  return fighter;
}

int32_t experience_needed(const Config& config, const Hero& hero) {
  return config.tuning.hero.level_experience * (hero.rank + 1);
}

bool has_reward_due(const Config& config, const Hero& hero) {
  return hero.rank < top_rank && hero.experience >= experience_needed(config, hero);
}

std::optional<Hero> wearing(const Config& config, const Hero& hero, int32_t place, Slot slot) {
  constexpr Each<ItemType, Slot> home{Slot::headgear,  Slot::bodyarmor, Slot::gloves,   Slot::boots,
                                      Slot::main_hand, Slot::main_hand, Slot::off_hand, Slot::amulet};
  const Item item = hero.pack[place];
  const ItemType type = config.kind_of(item).type;
  if (slot != home[index_of(type)] && (type != ItemType::weapon || slot != Slot::off_hand)) return std::nullopt;
  if (hero.build && !wields(hero.build->calling, type, slot)) return std::nullopt;

  Hero dressed = hero;
  dressed.pack.erase(dressed.pack.begin() + place);
  stow(dressed, slot);
  if (type == ItemType::twohanded) stow(dressed, Slot::off_hand);
  if (slot == Slot::off_hand && holds(config, hero, Slot::main_hand, ItemType::twohanded))
    stow(dressed, Slot::main_hand);
  dressed.in(slot) = item;
  if (dressed.pack.size() > pack_size) return std::nullopt;
  return within_full_health(config, std::move(dressed));
}

Hero without(const Config& config, Hero hero, Slot slot) {
  stow(hero, slot);
  return within_full_health(config, std::move(hero));
}

Hero rewarded(const Config& config, Hero hero, Reward reward) {
  hero.experience -= experience_needed(config, hero);
  ++hero.rank;
  ++hero.rewards[index_of(reward)];
  if (reward == Reward::health) hero.hp += reward_size(config, reward);
  heal(config, hero, config.tuning.hero.level_heals);
  return hero;
}

Hero new_hero(const Config& config) {
  Hero hero{.potions = config.tuning.hero.potions};
  hero.in(Slot::main_hand) = cheapest(config, ItemType::weapon);
  hero.in(Slot::off_hand) = cheapest(config, ItemType::shield);
  if (const auto spare = cheapest(config, ItemType::weapon, hero.in(Slot::main_hand))) hero.pack.push_back(*spare);
  hero.hp = as_fighter(config, hero).max_hp;
  return hero;
}

Hero new_hero(const Config& config, Calling calling) {
  Hero hero{.potions = config.tuning.hero.potions, .build = Build{calling}};
  hero.in(Slot::main_hand) = cheapest(config, calling == Calling::hexer ? ItemType::twohanded : ItemType::weapon);
  if (calling == Calling::warden) hero.in(Slot::off_hand) = cheapest(config, ItemType::shield);
  if (calling == Calling::reaver)
    hero.in(Slot::off_hand) = cheapest(config, ItemType::weapon, hero.in(Slot::main_hand));
  hero.hp = as_fighter(config, hero).max_hp;
  return hero;
}

int32_t heal(const Config& config, Hero& hero, int32_t percent) {
  const int32_t full = as_fighter(config, hero).max_hp;
  const int32_t gain = std::min(full - hero.hp, scaled(full, percent));
  hero.hp += gain;
  return gain;
}

}  // namespace clew::delve
