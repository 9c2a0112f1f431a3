// What the screen shows a player. The parchment keeps all that has been seen, so a bot needs no memory of the maze.
#pragma once

#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/choices.hpp"
#include "games/delve/rules/relics/bout.hpp"

namespace clew::delve {

struct SeenFight {
  Fighter monster;
  int32_t hp = 0;
  Encounter encounter = Encounter::ambush;
  Knack knack = Knack::none;
  std::optional<Stance> stance;
  /// The bestiary's tallies for this stance.
  Sighting tallies;
  /// In Relics, with no word of where the blow will land but for its odds.
  std::optional<Bout> bout;
};

/// A chamber that the inked map shows a way to.
struct Place {
  Tile at;
  int32_t moves = 0;
  Direction first_step = Direction::north;
  bool unseen = false;
  std::optional<Site> site;
};

struct Percept {
  int32_t level = 1;
  Hero hero;
  Fighter fighter;
  std::optional<SeenFight> fight;
  Tile exit;
  /// How much deeper the exit is, in moves, which the depth of the ambush chance gives away.
  int32_t depth_left = 0;
  /// What an ambush would pay, in percent.
  int32_t pay = 0;
  /// Nearest first; the first is where the hero stands. Empty in a fight.
  std::vector<Place> places;
  /// The chambers of the static monsters, beaten or not.
  std::vector<Tile> lairs;
  /// Empty away from the trader.
  std::vector<Item> wares;
  std::vector<Choice> choices;
  /// In Relics: the steps that the candle has left, and what is on offer.
  std::optional<int32_t> candle;
  std::vector<int32_t> options;

  int32_t health_percent() const { return static_cast<int32_t>(int64_t{hero.hp} * 100 / fighter.max_hp); }
  bool offers(const Choice& choice) const { return index_among(choices, choice) >= 0; }
};

/// With `whole_map`, nothing is hidden.
Percept perceive(const Config& config, const State& state, bool whole_map);

}  // namespace clew::delve
