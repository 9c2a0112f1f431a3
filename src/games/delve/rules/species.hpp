// Kinds of monster, as the monster file lists them.
#pragma once

#include <vector>

#include "core/revisions.hpp"
#include "games/delve/rules/items.hpp"

namespace clew::delve {

CLEW_ENUM(Part, head, torso, arms, legs)
CLEW_ENUM_COUNTS(Part, 4);
CLEW_ENUM(Modifier, weak, medium, strong, dangerous, deadly)
CLEW_ENUM(MonsterLook, rat, goblin, myconid, toad, ogre, skeleton, spider, wraith, crab, lich, imp, golem, serpent,
          harpy, minotaur, boar, mantis, scarecrow, hornet, stag, angler, jelly, snail, bat, kraken, owl, mimic,
          gargoyle, watcher, sphinx)

/// Two for each labyrinth. The default mode always has the first.
CLEW_ENUM(Region, cellars, roots, crypt, grotto, forge, observatory)
constexpr int32_t regions_a_labyrinth = 2;
constexpr int32_t labyrinth_with(Region region) { return static_cast<int32_t>(region) / regions_a_labyrinth + 1; }

/// What sets a species apart in a fight. knacks.hpp has their rules.
CLEW_ENUM(Knack, none, pounce, fury, mending, shell, leech, riposte)

constexpr auto parts = every<Part>;
constexpr size_t most_stances = 8;

/// What a move does besides its blow. relics/round.cpp has their rules.
CLEW_ENUM(Trick, none, venom, drain, daze, crush, quick, mend, rouse)
constexpr int32_t most_phases = 3;

/// What Relics adds to a stance.
struct Move {
  /// The move is lost when this breaks.
  Part limb = Part::arms;
  Trick trick = Trick::none;
  /// That the blow lands where the stance points, in percent.
  Ranged<25, 100> odds{55};
  /// 0 for all of them.
  Ranged<0, most_phases> phase;
  CLEW_FIELDS(limb, trick, odds, phase)
};

struct Stance {
  std::string name;
  /// The parts that it makes likelier to be attacked and parried.
  Part strikes = Part::torso;
  Part guards = Part::torso;
  /// Of the blow, in percent.
  Ranged<10, 400> force{100};
  std::optional<Move> move;
  CLEW_FIELDS(name, strikes, guards, force, move)
};

struct BodyPart {
  Ranged<0, most_stat> armor;
  /// How much the species likes to attack and to parry here.
  Ranged<1, 100> attack{25}, parry{25};
  /// What breaks it in Relics, in percent of the monster's health.
  std::optional<Ranged<5, 100>> health;
  CLEW_FIELDS(armor, attack, parry, health)
};

struct Species {
  std::string name;
  std::string lore;
  MonsterLook look = MonsterLook::goblin;
  /// Where it lives; 0 for everywhere.
  Ranged<0, labyrinth_count> labyrinth;
  bool boss = false;
  Knack knack = Knack::none;
  Ranged<1, most_stat> health{40}, strength{8};
  Ranged<0, 99> agility{4};
  /// What its parry stops, in percent.
  Ranged<0, 100> block{50};
  /// What a part's weight loses each time in a row that it is picked, in percent.
  Ranged<0, 100> restless{30};
  Ranged<0, most_stat> experience{10};
  Each<Part, BodyPart> body;
  std::vector<Stance> stances;
  /// In Relics; none for both of its labyrinth's.
  std::optional<Region> region;
  CLEW_FIELDS(name, lore, look, labyrinth, boss, knack, health, strength, agility, block, restless, experience, body,
              stances, region)
};

}  // namespace clew::delve
