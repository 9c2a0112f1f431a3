#include "games/delve/rules/blows.hpp"

#include "games/delve/rules/knacks.hpp"

namespace clew::delve {
namespace {

constexpr int32_t percent_an_agility = 2;
constexpr int32_t most_dodge = 35;
constexpr int32_t least_flee = 10;
constexpr int32_t most_flee = 80;

int32_t lead_of(const FightTuning& tuning, const Fighter& one, const Fighter& other) {
  return agility_of(tuning, one) - agility_of(tuning, other);
}

}  // namespace

Fighter hero_in_fight(const Config& config, const State& state) {
  Fighter hero = as_fighter(config, state.hero);
  if (state.fight) hero.wounds = state.fight->hero_wounds;
  return hero;
}

Fighter monster_in_fight(const Config& config, int32_t level, const Fight& fight) {
  const Species& species = config.species[fight.species];
  const Tuning& tuning = config.tuning;
  const auto grown = [&](int32_t amount, const Each<Modifier, Scale>& by_modifier,
                         const EachLabyrinth<Scale>& by_level) {
    return std::max(1, scaled(amount, scaled(by_modifier[index_of(fight.modifier)], by_level[level - 1])));
  };
  const int32_t power = grown(species.strength, tuning.fight.modifier_strength, tuning.labyrinth.monster_strength);
  Each<Part> worn{};
  for (const Part part : parts) worn[index_of(part)] = species.body[index_of(part)].armor;
  const Fighter monster{
      .max_hp = grown(species.health, tuning.fight.modifier_health, tuning.labyrinth.monster_health),
      .power = std::max(1, fight.encounter == Encounter::lair ? scaled(power, tuning.labyrinth.lair_strength) : power),
      .agility = species.agility,
      .armor = spread_armor(tuning.fight, worn),
      .block = species.block,
      .wounds = fight.monster_wounds};
  return with_knack(config, fight, monster);
}

int32_t agility_of(const FightTuning& tuning, const Fighter& fighter) {
  return fighter.wounds.hobbled ? scaled(fighter.agility, tuning.hobbled) : fighter.agility;
}

int32_t dodge_chance(const FightTuning& tuning, const Fighter& attacker, const Fighter& defender) {
  return std::clamp(percent_an_agility * lead_of(tuning, defender, attacker), 0, most_dodge);
}

int32_t flee_chance(const FightTuning& tuning, const Fighter& hero, const Fighter& monster) {
  return std::clamp(tuning.flee + percent_an_agility * lead_of(tuning, hero, monster), least_flee, most_flee);
}

bool hero_strikes_first(const FightTuning& tuning, const Fighter& hero, const Fighter& monster) {
  return lead_of(tuning, hero, monster) >= 0;
}

Blow plain_blow(const FightTuning& tuning, const Fighter& attacker, const Fighter& defender, Part part, int32_t force,
                bool parried) {
  Blow blow{.part = part,
            .power = attacker.power,
            .force = force,
            .weakened = attacker.wounds.weakened ? tuning.weakened.value : 100,
            .counter = attacker.wounds.poised ? tuning.counter.value : 100,
            .knack = scaled(attacker.zeal, defender.exposure[index_of(part)]),
            .aim = part == Part::head ? tuning.head_damage.value : 100,
            .armor = defender.armor[index_of(part)],
            .parried = parried ? defender.block : 0};
  if (blow.parried == 100) return blow;
  // Kept in hundredths of a point, so that only the result is rounded.
  int64_t hundredths = int64_t{blow.power} * blow.force;
  for (const int32_t percent : {blow.weakened, blow.counter, blow.knack, blow.aim, 100 - blow.parried})
    hundredths = hundredths * percent / 100;
  hundredths = hundredths * tuning.armor_scale / (tuning.armor_scale + blow.armor);
  blow.damage = std::max(1, static_cast<int32_t>(hundredths / 100));
  return blow;
}

Blow rolled_blow(const FightTuning& tuning, Fighter attacker, const Fighter& defender, Part part, int32_t force,
                 bool parried, Random& luck) {
  const int32_t spread = scaled(attacker.power, tuning.spread);
  attacker.power += luck.between(-spread, spread);
  Blow blow = plain_blow(tuning, attacker, defender, part, force, parried);
  blow.dodged = luck.chance(dodge_chance(tuning, attacker, defender), 100) && !parried;
  if (blow.dodged) blow.damage = 0;
  return blow;
}

}  // namespace clew::delve
