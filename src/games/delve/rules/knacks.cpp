#include "games/delve/rules/knacks.hpp"

#include "games/delve/rules/blows.hpp"

namespace clew::delve {

std::optional<Part> answer_to(Knack knack) {
  switch (knack) {
    case Knack::pounce: return Part::legs;
    case Knack::fury: return Part::head;
    case Knack::mending: return Part::torso;
    default: return std::nullopt;
  }
}

Fighter with_knack(const Config& config, const Fight& fight, Fighter monster) {
  const KnackTuning& tuning = config.tuning.knacks;
  const bool pounces = knack_of(config, fight) == Knack::pounce && !monster.wounds.hobbled;
  monster.zeal = pounces ? tuning.pounce.value : 100 + tuning.fury * fight.fury;
  if (fight.shelled) monster.exposure[index_of(*fight.shelled)] = tuning.shell;
  return monster;
}

int32_t work_knack(const Config& config, int32_t level, Fight& fight, std::span<const Blow> blows) {
  const KnackTuning& tuning = config.tuning.knacks;
  const Knack knack = knack_of(config, fight);
  const int32_t max_hp = monster_in_fight(config, level, fight).max_hp;
  bool answered = false;
  int32_t healing = 0;
  for (const Blow& blow : blows) {
    answered = answered || (blow.by_hero && blow.is_clean() && blow.part == answer_to(knack));
    if (knack == Knack::shell && blow.by_hero && blow.is_clean()) fight.shelled = blow.part;
    if (knack == Knack::leech && !blow.by_hero) healing = scaled(blow.damage, tuning.leech);
  }
  if (knack == Knack::fury) fight.fury = answered ? 0 : std::min(fight.fury + 1, most_fury);
  if (knack == Knack::mending && !answered) healing = scaled(max_hp, tuning.mending);
  healing = std::max(0, std::min(healing, max_hp - fight.hp));
  fight.hp += healing;
  return healing;
}

}  // namespace clew::delve
