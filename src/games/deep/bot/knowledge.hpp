// What a bot has made of all that it has seen.
#pragma once

#include <vector>

#include "bots/map_memory.hpp"
#include "games/deep/bot/percept.hpp"
#include "games/deep/bot/tactics.hpp"

namespace clew::deep {

struct Sighting {
  Creature creature;
  /// Ticks since it was so.
  Ticks age = 0;
  /// Ticks for which it has been seen doing what it does.
  Ticks doing = 0;
};

struct KnownEgg {
  Point at;
  /// It is forgotten with this block.
  Tile seen_from;
};

struct Knowledge {
  Knowledge(bots::Skill skill, const Reef& real);

  /// Takes in a percept that is one reaction time old.
  void learn(const Percept& seen);

  bots::Skill skill;
  bots::MapMemory map;
  /// For judging a move near the fish. Blocks that were never seen are water.
  Reef reef;
  std::vector<KnownEgg> eggs;
  std::vector<Sighting> enemies;
  Awareness alarm = Awareness::unaware;

 private:
  void note(const Creature& enemy);
};

}  // namespace clew::deep
