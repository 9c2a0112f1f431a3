#include "games/delve/bot/outfitting.hpp"

#include <numeric>

#include "games/delve/rules/relics/heroes.hpp"

namespace clew::delve {
namespace {

/// What an item's effect is worth, and what is left of a second attack's gain once its lost parries are paid for.
constexpr int32_t effect_percent = 6;
constexpr int32_t second_attack_discount = 4;

/// Spare gear that is kept from the trader, in case the loadout changes.
bool is_spare(const Config& config, const Hero& hero, int32_t place) {
  const auto type_of = [&](Item item) { return config.kind_of(item).type; };
  const ItemType type = type_of(hero.pack[place]);
  return !hero.build && (type == ItemType::weapon || type == ItemType::shield) &&
         std::ranges::count(hero.pack, type, type_of) == 1;
}

/// Roughly how much fighting the hero can do on full health.
int64_t prowess(const Config& config, const Hero& hero) {
  const Fighter fighter = as_fighter(config, hero);
  const int32_t armor = std::accumulate(fighter.armor.begin(), fighter.armor.end(), 0) / 4;
  const int32_t scale = config.tuning.fight.armor_scale;
  const int64_t toughness = int64_t{fighter.max_hp} * 100 * (scale + armor) / scale / (100 - scaled(fighter.block, 55));
  int32_t extras = 100;
  if (!hero.build && loadout_of(config, hero) == Loadout::dual)
    extras += std::max(0, 2 * config.tuning.fight.double_attack - 100) / second_attack_discount;
  for (const std::optional<Item>& item : hero.worn) extras += item && effect_of(config, *item) ? effect_percent : 0;
  return std::min<int64_t>(toughness, most_count) * fighter.power * (40 + std::min(fighter.agility, 30)) * extras / 100;
}

int64_t merit(const Config& config, const Tactics& tactics, const Hero& hero) {
  int64_t sum = 0;
  if (tactics.weighs_gear) {
    sum = prowess(config, hero);
  } else {
    for (const std::optional<Item>& item : hero.worn) sum += item ? price_of(config.kind_of(*item), item->rarity) : 0;
  }
  return tactics.loadout && loadout_of(config, hero) != tactics.loadout ? sum / 16 : sum;
}

/// The best that one change of gear can make of the hero.
int64_t best_merit(const Config& config, const Tactics& tactics, const Hero& hero) {
  int64_t best = merit(config, tactics, hero);
  for (int32_t place = 0; place < std::ssize(hero.pack); ++place) {
    for (const Slot slot : every<Slot>) {
      if (const auto dressed = wearing(config, hero, place, slot))
        best = std::max(best, merit(config, tactics, *dressed));
    }
  }
  return best;
}

/// The choice of `act` that `merit_of` puts highest, if that is above the hero's merit now.
template <class MeritOf>
std::optional<Choice> best_of(Act act, const Percept& percept, int64_t best, MeritOf&& merit_of) {
  std::optional<Choice> found;
  for (const Choice& choice : percept.choices) {
    if (choice.act != act) continue;
    const int64_t value = merit_of(choice);
    if (value > best) found = choice;
    best = std::max(best, value);
  }
  return found;
}

}  // namespace

std::optional<Choice> choose_gear(const Config& config, const Tactics& tactics, const Percept& percept) {
  return best_of(Act::equip, percept, merit(config, tactics, percept.hero), [&](const Choice& choice) {
    const Hero dressed = *wearing(config, percept.hero, choice.place, choice.slot);
    // Leaving a two-handed weapon takes two changes, of which the first alone is a loss.
    const bool hand_free = !dressed.in(Slot::main_hand);
    return hand_free ? best_merit(config, tactics, dressed) - 1 : merit(config, tactics, dressed);
  });
}

std::optional<Choice> choose_trade(const Config& config, const Tactics& tactics, const Percept& percept) {
  for (const Choice& choice : percept.choices) {
    if (choice.act == Act::sell && !is_spare(config, percept.hero, choice.place)) return choice;
  }
  const std::optional<Choice> purchase =
      best_of(Act::buy, percept, merit(config, tactics, percept.hero) / 100 * 108, [&](const Choice& choice) {
        Hero buyer = percept.hero;
        buyer.pack = {percept.wares[choice.place]};
        return best_merit(config, tactics, buyer);
      });
  if (purchase) return purchase;
  return percept.offers({Act::buy_potion}) ? std::optional(Choice{Act::buy_potion}) : std::nullopt;
}

Choice choose_reward(const Config& config, const Tactics& tactics, const Percept& percept, Random& whim) {
  if (!tactics.weighs_gear) return whim.pick(percept.choices);
  return std::ranges::max(percept.choices, {}, [&](const Choice& choice) {
    return prowess(config, rewarded(config, percept.hero, choice.reward));
  });
}

}  // namespace clew::delve
