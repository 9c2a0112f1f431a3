// The figures that a tuning file may move, with their ranges. assets/games/delve/tuning.toml explains them.
#pragma once

#include "games/delve/rules/relics/state.hpp"
#include "games/delve/rules/species.hpp"

namespace clew::delve {

CLEW_ENUM(MonsterChoice, habits, uniform)

using Percent = Ranged<0, 100>;
using Scale = Ranged<10, 500>;
using Amount = Ranged<0, 999>;

template <class T>
using EachLabyrinth = std::array<T, labyrinth_count>;

struct LabyrinthTuning {
  EachLabyrinth<Ranged<4, 15>> chambers;
  EachLabyrinth<Scale> monster_health, monster_strength;
  Percent branching, lairs, paying_ambushes;
  Ranged<0, 20> loops, rations;
  Scale lair_strength{100};
  Percent late_pay, late_fade;
  CLEW_FIELDS(chambers, monster_health, monster_strength, branching, lairs, paying_ambushes, loops, rations,
              lair_strength, late_pay, late_fade)
};

struct HeroTuning {
  Ranged<1, 9999> health;
  Amount strength, agility;
  Ranged<0, 20> potions;
  Percent rest_heals, potion_heals, level_heals;
  Ranged<1, 999> level_experience;
  Amount level_health, level_strength, level_agility, level_armor;
  CLEW_FIELDS(health, strength, agility, potions, rest_heals, potion_heals, level_heals, level_experience, level_health,
              level_strength, level_agility, level_armor)
};

struct FightTuning {
  Ranged<1, 9999> armor_scale;
  Percent armor_shared, shield_parry, weapon_parry, double_attack, weakened, hobbled, spread, flee, wave_off;
  Scale head_damage, counter;
  Ranged<0, 1000> stance_pull;
  Each<Modifier, Scale> modifier_health, modifier_strength;
  CLEW_FIELDS(armor_scale, armor_shared, shield_parry, weapon_parry, double_attack, weakened, hobbled, spread, flee,
              wave_off, head_damage, counter, stance_pull, modifier_health, modifier_strength)
};

struct KnackTuning {
  Scale pounce, leech;
  Percent fury, mending, shell;
  CLEW_FIELDS(pounce, leech, fury, mending, shell)
};

struct LootTuning {
  Percent item_chance, potion_chance, selling;
  Each<Rarity, Ranged<1, 1000>> rarity_weights;
  Amount potion_price, ration_price;
  CLEW_FIELDS(item_chance, potion_chance, selling, rarity_weights, potion_price, ration_price)
};

struct Tuning {
  MonsterChoice monster_choice = MonsterChoice::habits;
  LabyrinthTuning labyrinth;
  HeroTuning hero;
  FightTuning fight;
  KnackTuning knacks;
  LootTuning loot;
  OfMode<RelicsTuning> relics;
  CLEW_FIELDS(monster_choice, labyrinth, hero, fight, knacks, loot, relics)
};

}  // namespace clew::delve
