#include "games/delve/rules/loot.hpp"

#include "games/delve/rules/relics/heroes.hpp"

namespace clew::delve {
namespace {

constexpr Each<Modifier> monster_points{10, 20, 35, 55, 80};
constexpr Each<Rarity> loot_points{5, 10, 25, 60, 150};
constexpr Each<Modifier> experience_percent{60, 100, 130, 160, 200};
constexpr int32_t boss_points_factor = 5;
constexpr int32_t lair_experience_percent = 150;
constexpr int32_t cache_gold = 20;
/// So that a find is never of no gold.
constexpr int32_t least_usual_gold = 2;

bool is_dark(const State& state) { return state.quest && state.quest->dark > 0; }

int32_t price_of(const Config& config, Item item) { return price_of(config.kind_of(item), item.rarity); }

/// A labyrinth's own items come first, then those of the one before; the rest are next to never found.
int32_t weight_in(const ItemKind& kind, int32_t level) {
  if (kind.labyrinth == 0 || kind.labyrinth == level) return 400;
  return kind.labyrinth == level - 1 ? 40 : 1;
}

void find_supplies(State& state, int32_t usual_gold, int32_t potions, Events& events) {
  const int32_t gold = state.luck.between(usual_gold / 2, usual_gold * 3 / 2);
  add(state.hero.gold, gold);
  add(state.hero.potions, potions, most_supplies);
  events.emplace_back(SuppliesFound{gold, potions});
}

}  // namespace

Item roll_item(const Config& config, const State& state, Rarity least, Random& random) {
  std::vector<int32_t> weights(config.items.size());
  std::ranges::transform(config.items, weights.begin(), [&](const ItemKind& kind) {
    const bool usable = !state.hero.build || wields(state.hero.build->calling, kind.type, Slot::main_hand);
    return usable ? weight_in(kind, state.level) : 0;
  });
  // A player's file may hold nothing that this hero can use.
  if (std::ranges::max(weights) == 0) std::ranges::fill(weights, 1);
  Item item{random.weighted(weights)};
  const std::span rarities = std::span(config.tuning.loot.rarity_weights).subspan(index_of(least));
  item.rarity = every<Rarity>[index_of(least) + random.weighted(rarities)];
  return item;
}

void find_item(const Config& config, State& state, Rarity least, bool from_lair, Events& events) {
  const Item item = roll_item(config, state, least, state.luck);
  std::vector<Item>& pack = state.hero.pack;
  events.emplace_back(Looted{item, config.kind_of(item), from_lair});
  if (!is_dark(state)) add(state.score, loot_points[index_of(item.rarity)]);
  if (pack.size() == pack_size) {
    const auto cheapest = std::ranges::min_element(pack, {}, [&](Item it) { return price_of(config, it); });
    events.emplace_back(LeftBehind{config.kind_of(*cheapest).name});
    pack.erase(cheapest);
  }
  pack.push_back(item);
}

int32_t pay_percent(const Config& config, const State& state, Encounter encounter) {
  if (encounter != Encounter::ambush) return 100;
  if (state.quest) return is_dark(state) ? std::max(1, config.tuning.relics->dark_pay.value) : 100;
  if (state.spoils > 0) return 100;
  const LabyrinthTuning& tuning = config.tuning.labyrinth;
  int32_t percent = tuning.late_pay;
  for (int32_t win = 0; win < state.late_wins.value && percent > 1; ++win)
    percent = std::max(1, scaled(percent, tuning.late_fade));
  return percent;
}

void collect_spoils(const Config& config, State& state, const Fight& won, Events& events) {
  const Species& species = config.species[won.species];
  const bool ambush = won.encounter == Encounter::ambush;
  const bool lair = won.encounter == Encounter::lair;
  const int32_t share = pay_percent(config, state, won.encounter);
  add(state.kills, 1);
  if (share == 0) {
    events.emplace_back(FightWon{species.name});
    return;
  }
  if (ambush && state.spoils == 0) add(state.late_wins.value, 1);
  if (ambush && state.spoils > 0) --state.spoils;

  const int32_t worth = scaled(species.experience, experience_percent[index_of(won.modifier)]);
  const int32_t full = lair ? scaled(worth, lair_experience_percent) : worth;
  const int32_t experience = std::max(scaled(full, share), std::min(full, 1));
  add(state.hero.experience, experience);
  const int32_t points = monster_points[index_of(won.modifier)];
  // Ambushes never run out, so a hero whom they cannot touch could otherwise score for ever.
  if (!ambush || !is_dark(state))
    add(state.score, won.encounter == Encounter::boss ? points * boss_points_factor : scaled(points, share));
  events.emplace_back(FightWon{species.name, experience, true});

  const LootTuning& tuning = config.tuning.loot;
  const bool potion = state.luck.chance(scaled(tuning.potion_chance, share), 100);
  find_supplies(state, share < 100 ? std::max(experience / 2, least_usual_gold) : experience / 2, potion ? 1 : 0,
                events);
  if (!ambush || state.luck.chance(scaled(tuning.item_chance, share), 100)) {
    find_item(config, state, ambush ? Rarity::common : Rarity::rare, lair, events);
  }
}

void open_cache(const Config& config, State& state, Events& events) {
  find_supplies(state, cache_gold * state.level, 1, events);
  find_item(config, state, Rarity::common, false, events);
}

int32_t cost_of(const Config& config, const State& state, const Choice& trade) {
  const LootTuning& tuning = config.tuning.loot;
  switch (trade.act) {
    case Act::buy: return price_of(config, state.wares[trade.place]);
    case Act::buy_potion: return tuning.potion_price * state.level;
    case Act::buy_ration: return tuning.ration_price * state.level;
    default: return -scaled(price_of(config, state.hero.pack[trade.place]), tuning.selling);
  }
}

void trade(const Config& config, State& state, const Choice& choice, Events& events) {
  Hero& hero = state.hero;
  Traded traded{.gold = -cost_of(config, state, choice)};
  add(hero.gold, traded.gold);
  if (choice.act == Act::buy_potion) {
    traded.item = "potion";
    ++hero.potions;
  } else if (choice.act == Act::buy_ration) {
    traded.item = "ration";
    ++hero.rations;
  } else {
    std::vector<Item>& from = choice.act == Act::buy ? state.wares : hero.pack;
    const Item item = from[choice.place];
    from.erase(from.begin() + choice.place);
    if (choice.act == Act::buy) hero.pack.push_back(item);
    traded.item = config.kind_of(item).name;
  }
  events.emplace_back(std::move(traded));
}

}  // namespace clew::delve
