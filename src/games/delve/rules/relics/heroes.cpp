#include "games/delve/rules/relics/heroes.hpp"

namespace clew::delve {

std::optional<Effect> effect_of(const Config& config, Item item) {
  constexpr Each<ItemType, Effect> usual{{{Trigger::opening, Boon::focus, {1}},
                                          {Trigger::opening, Boon::ward, {6}},
                                          {Trigger::parry, Boon::damage, {3}},
                                          {Trigger::hurt, Boon::ward, {3}},
                                          {Trigger::breaking, Boon::bleeding, {2}},
                                          {Trigger::breaking, Boon::damage, {8}},
                                          {Trigger::parry, Boon::ward, {2}},
                                          {Trigger::breaking, Boon::health, {3}}}};
  if (!config.tuning.relics || item.rarity < Rarity::rare) return std::nullopt;
  const ItemKind& kind = config.kind_of(item);
  return kind.effect.value_or(usual[index_of(kind.type)]);
}

}  // namespace clew::delve
