// What can happen in Blind Corners.
#pragma once

#include <variant>

#include "core/codec.hpp"
#include "games/delve/rules/state.hpp"

namespace clew::delve {

/// A chance, in millionths.
struct Chance {
  static constexpr int32_t certain = 1'000'000;
  int32_t millionths = 0;
};

/// One blow, with every figure that went into it. The shares are in percent.
struct Blow {
  bool by_hero = false;
  Part part = Part::torso;
  int32_t power = 0;
  /// A stance's force, or the share that each of two attacks has.
  int32_t force = 100;
  int32_t weakened = 100;
  int32_t counter = 100;
  /// What a monster's knack makes of it, or in Relics all that is not listed here.
  int32_t knack = 100;
  int32_t aim = 100;
  int32_t armor = 0;
  int32_t parried = 0;
  bool dodged = false;
  int32_t damage = 0;
  CLEW_FIELDS(by_hero, part, power, force, weakened, counter, knack, aim, armor, parried, dodged, damage)

  bool is_clean() const { return !dodged && parried == 0; }
};

/// A turn on the map: a move or a rest.
struct Stepped {
  static constexpr std::string_view name = "step";
  int32_t distance = 0;
  int32_t length = 0;
  int32_t steps = 0;
  Chance chance;
  bool ambush = false;
  CLEW_FIELDS(distance, length, steps, chance, ambush)
};

struct FightStarted {
  static constexpr std::string_view name = "fight_started";
  std::string species;
  Modifier modifier = Modifier::weak;
  Encounter encounter = Encounter::ambush;
  int32_t distance = 0;
  int32_t length = 0;
};

struct FightTurn {
  static constexpr std::string_view name = "fight_turn";
  Loadout loadout = Loadout::single;
  std::vector<Part> attacks;
  std::optional<Part> parry;
  Part monster_attack = Part::head;
  /// None only in Relics, once its arms are broken.
  std::optional<Part> monster_parry;
  int32_t dealt = 0;
  int32_t taken = 0;
  /// The part that the stance pointed to.
  std::optional<Part> foretold;
  std::vector<Blow> blows;
  CLEW_FIELDS(loadout, attacks, parry, monster_attack, monster_parry, dealt, taken, foretold, blows)
};

/// The monster's answer to a drink or a failed escape.
struct FreeBlow {
  static constexpr std::string_view name = "free_blow";
  Blow blow;
  CLEW_FIELDS(blow)
};

struct MonsterHealed {
  static constexpr std::string_view name = "monster_healed";
  int32_t hp = 0;
  CLEW_FIELDS(hp)
};

struct Fled {
  static constexpr std::string_view name = "flee";
  bool escaped = false;
  CLEW_FIELDS(escaped)
};

struct FightWon {
  static constexpr std::string_view name = "fight_won";
  std::string species;
  int32_t experience = 0;
  /// False only in revision 1, once the labyrinth's ambushes have no more to give.
  bool paid = false;
  CLEW_FIELDS(species, experience, paid)
};

struct Looted {
  static constexpr std::string_view name = "loot";
  Item item;
  ItemKind kind;
  bool from_lair = false;
};

struct SuppliesFound {
  static constexpr std::string_view name = "supplies";
  int32_t gold = 0;
  int32_t potions = 0;
  CLEW_FIELDS(gold, potions)
};

/// The cheapest thing in an overfull pack.
struct LeftBehind {
  static constexpr std::string_view name = "left_behind";
  std::string item;
  CLEW_FIELDS(item)
};

CLEW_ENUM(Cure, rest, potion, shrine)

struct Healed {
  static constexpr std::string_view name = "healed";
  Cure by = Cure::rest;
  int32_t hp = 0;
  CLEW_FIELDS(by, hp)
};

struct Rewarded {
  static constexpr std::string_view name = "reward";
  Reward reward = Reward::health;
  int32_t rank = 0;
  CLEW_FIELDS(reward, rank)
};

struct Equipped {
  static constexpr std::string_view name = "equipped";
  Slot slot = Slot::amulet;
  /// None where the slot was emptied.
  std::optional<std::string> item;
  CLEW_FIELDS(slot, item)
};

struct Traded {
  static constexpr std::string_view name = "traded";
  std::string item;
  /// Below zero for a purchase.
  int32_t gold = 0;
  CLEW_FIELDS(item, gold)
};

struct LevelCleared {
  static constexpr std::string_view name = "level_cleared";
  static constexpr bool milestone = true;
  int32_t level = 0;
  CLEW_FIELDS(level)
};

struct WavedOff {
  static constexpr std::string_view name = "waved_off";
  std::string species;
  CLEW_FIELDS(species)
};

/// Only in a trial: a turn in which a monster's blow did harm.
struct Wounded {
  static constexpr std::string_view name = "wounded";
  CLEW_FIELDS()
};

// The rest happen only in Relics.

struct SkillUsed {
  static constexpr std::string_view name = "skill";
  Technique skill = Technique::cover;
  CLEW_FIELDS(skill)
};

struct LimbBroken {
  static constexpr std::string_view name = "limb_broken";
  Part part = Part::head;
  /// The monster was about to strike with it.
  bool interrupted = false;
  /// How many are now broken.
  int32_t broken = 0;
  CLEW_FIELDS(part, interrupted, broken)
};

CLEW_ENUM(Source, bleeding, venom, turned, drain, mend, rouse, daze, stunned, item, relic)

/// What happens in a fight besides blows.
struct SideEffect {
  static constexpr std::string_view name = "side_effect";
  Source source = Source::item;
  bool on_hero = false;
  /// The change of health, if there is one.
  int32_t hp = 0;
  std::optional<Relic> relic;
  CLEW_FIELDS(source, on_hero, hp, relic)
};

struct PhaseBegan {
  static constexpr std::string_view name = "phase";
  int32_t phase = 0;
  CLEW_FIELDS(phase)
};

struct Answered {
  static constexpr std::string_view name = "answered";
  Incident incident = Incident::well;
  int32_t answer = 0;
  CLEW_FIELDS(incident, answer)
};

struct Draught {
  static constexpr std::string_view name = "draught";
  /// To the stairs.
  int32_t moves = 0;
  CLEW_FIELDS(moves)
};

struct CandleOut {
  static constexpr std::string_view name = "candle_out";
  int32_t level = 0;
  CLEW_FIELDS(level)
};

struct Combined {
  static constexpr std::string_view name = "combined";
  std::string combination;
  CLEW_FIELDS(combination)
};

using Event =
    std::variant<Stepped, FightStarted, FightTurn, FreeBlow, MonsterHealed, Fled, FightWon, Looted, SuppliesFound,
                 LeftBehind, Healed, Rewarded, Equipped, Traded, LevelCleared, WavedOff, Wounded, SkillUsed, LimbBroken,
                 SideEffect, PhaseBegan, Answered, Draught, CandleOut, Combined, sim::Offered, sim::Picked>;
using Events = std::vector<Event>;

}  // namespace clew::delve

namespace clew {

template <>
struct Codec<delve::Chance> {
  static Value write(delve::Chance chance) { return Value::ratio(chance.millionths, delve::Chance::certain); }
};

// These two have a key, `static`, that cannot be a field's name.

template <>
struct Codec<delve::FightStarted> {
  static Value write(const delve::FightStarted& event);
};

template <>
struct Codec<delve::Looted> {
  static Value write(const delve::Looted& event);
};

}  // namespace clew
