// What is fixed for a run of Blind Corners, and what changes in it.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "games/delve/rules/tuning.hpp"
#include "maze/distances.hpp"

namespace clew::delve {

using maze::Direction;
using maze::Tile;

/// Blocks from one chamber to the next.
constexpr int32_t stride = 2;
constexpr size_t pack_size = 18;
constexpr int32_t most_supplies = 99;
constexpr int32_t most_count = 1'000'000;
constexpr int32_t top_rank = 99;
constexpr int32_t most_fury = 4;

CLEW_ENUM(SiteKind, static_monster, boss, shrine, cache, trader, event)
CLEW_ENUM(Slot, headgear, bodyarmor, gloves, boots, main_hand, off_hand, amulet)
CLEW_ENUM(Loadout, dual, shield, single)
CLEW_ENUM(Reward, health, strength, agility, armor)
CLEW_ENUM(Encounter, ambush, lair, boss)
CLEW_ENUM_COUNTS(Slot, 7);
CLEW_ENUM_COUNTS(Reward, 4);

/// What stands in a dead end or on the exit.
struct Site {
  Tile at;
  SiteKind kind = SiteKind::cache;
  /// For a monster.
  int32_t species = 0;
  Modifier modifier = Modifier::weak;
  /// For an event.
  Incident incident = Incident::well;

  bool is_monster() const { return kind == SiteKind::static_monster || kind == SiteKind::boss; }
};

struct Labyrinth {
  /// Chambers are the blocks with odd x and odd y.
  maze::Walls walls;
  Tile start;
  Tile exit;
  /// In blocks from the start.
  maze::Distances walk;
  std::vector<Tile> dead_ends;
  std::vector<Site> sites;

  /// In moves from the entrance.
  int32_t distance(Tile chamber) const { return walk[chamber] / stride; }
  int32_t length() const { return distance(exit); }
  bool leads(Tile chamber, Direction way) const { return is_open(walls, step(chamber, way)); }
  bool is_chamber(Tile tile) const { return tile.x % 2 == 1 && tile.y % 2 == 1 && is_open(walls, tile); }
  /// Null only in a trial.
  const Site* boss() const {
    const auto found = std::ranges::find(sites, SiteKind::boss, &Site::kind);
    return found == sites.end() ? nullptr : &*found;
  }
};

/// What a trial of Relics starts with. With no hero in it, the player picks one.
struct Kit {
  std::optional<Calling> calling;
  std::vector<Relic> relics;
};

struct Config {
  Seed seed = 0;
  Vocabulary vocabulary;
  Tuning tuning;
  std::vector<ItemKind> items;
  std::vector<Species> species;
  std::vector<Labyrinth> labyrinths;
  EachLabyrinth<Region> regions{Region::cellars, Region::crypt, Region::forge};
  /// Only in a trial.
  std::optional<Kit> kit;

  const ItemKind& kind_of(Item item) const { return items[item.kind]; }
};

/// What hits on the arms and legs, and parries, leave behind.
struct Wounds {
  /// Until its next blow.
  bool weakened = false;
  /// Until the end of the next turn.
  bool hobbled = false;
  /// From a parry until its next blow, which is a counter.
  bool poised = false;
  CLEW_FIELDS(weakened, hobbled, poised)
};

struct Hero {
  int32_t hp = 0;
  int32_t rank = 1;
  /// Towards the next rank.
  int32_t experience = 0;
  int32_t gold = 0;
  int32_t potions = 0;
  int32_t rations = 0;
  /// How often each was taken.
  ByEnum<Reward> rewards{};
  ByEnum<Slot, std::optional<Item>> worn;
  std::vector<Item> pack;
  OfMode<Build> build;
  CLEW_FIELDS(hp, rank, experience, gold, potions, rations, rewards, worn, pack, build)

  bool has(Relic relic) const { return build && std::ranges::count(build->relics, relic) > 0; }
  const std::optional<Item>& in(Slot slot) const { return worn[index_of(slot)]; }
  std::optional<Item>& in(Slot slot) { return worn[index_of(slot)]; }
};

/// A monster's run of equal picks.
struct Streak {
  Part part = Part::head;
  uint8_t length = 0;
  CLEW_FIELDS(part, length)
};

struct Fight {
  int32_t species = 0;
  Modifier modifier = Modifier::weak;
  Encounter encounter = Encounter::ambush;
  int32_t hp = 0;
  /// None where the monster picks by plain chance.
  std::optional<int32_t> stance;
  Streak attacks, parries;
  Wounds hero_wounds, monster_wounds;
  /// The turns for which a fury has grown, and the part that a shell covers.
  int32_t fury = 0;
  std::optional<Part> shelled;
  OfMode<Duel> duel;
  CLEW_FIELDS(species, modifier, encounter, hp, stance, attacks, parries, hero_wounds, monster_wounds, fury, shelled,
              duel)
};

/// What the player has seen one species do from one stance.
struct Sighting {
  int32_t species = 0;
  std::optional<int32_t> stance;
  ByEnum<Part> attacks{}, parries{};
  CLEW_FIELDS(species, stance, attacks, parries)
};

/// How far a chamber is inked in.
CLEW_ENUM(Known, hidden, seen, visited)

struct State {
  /// The monsters' picks have a stream of their own, which nothing that the player picks can move.
  Random luck, monster_mind;
  int32_t level = 1;
  int32_t levels_won = 0;
  Hero hero;
  /// The way back to the entrance, ending where the hero stands.
  std::vector<Tile> thread;
  maze::Grid<Known> known;
  /// The places in Labyrinth::sites of those that are beaten or used up.
  std::vector<int32_t> spent;
  std::vector<Item> wares;
  /// Turns since the last fight.
  int32_t steps = 0;
  /// How many more ambushes pay in full.
  int32_t spoils = 0;
  std::optional<Fight> fight;
  /// That of the latest fight, which the next ambush will not repeat.
  std::optional<int32_t> last_species;
  std::vector<Sighting> bestiary;
  int32_t turns = 0;
  int32_t kills = 0;
  int32_t score = 0;
  /// The ambushes won in this labyrinth since `spoils` ran out.
  AddedIn<2, int32_t> late_wins;
  OfMode<Quest> quest;
  CLEW_FIELDS(luck, monster_mind, level, levels_won, hero, thread, known, spent, wares, steps, spoils, fight,
              last_species, bestiary, turns, kills, score, late_wins, quest)

  Tile at() const { return thread.back(); }
};

inline const Labyrinth& labyrinth_of(const Config& config, const State& state) {
  return config.labyrinths[state.level - 1];
}

inline Region region_of(const Config& config, const State& state) { return config.regions[state.level - 1]; }

/// Adds to a count that has a ceiling.
constexpr void add(int32_t& count, int32_t amount, int32_t most = most_count) {
  count = std::min(count + amount, most);
}

}  // namespace clew::delve
