// Plays the angler for one half, by what it sees and feels, within the limits of one skill.
#pragma once

#include "bots/map_memory.hpp"
#include "bots/mistakes.hpp"
#include "bots/reaction.hpp"
#include "games/deep/bot/hunt/angler_percept.hpp"

namespace clew::deep {

class AnglerBot {
 public:
  AnglerBot(bots::Skill skill, Seed seed, Config config);

  /// Once a tick.
  sim::Input decide(const State& state);

 private:
  /// Where the fish last was.
  struct Scent {
    Point at;
    Ticks age = 0;
  };

  void learn(const AnglerPercept& seen);
  bool is_in_reach(const Creature& self, const SeenFish& fish) const;
  void plan(const Creature& self, const AnglerPercept& seen);
  std::optional<Tile> ambush_for(const AnglerPercept& seen) const;
  std::optional<Tile> place_to_cut_off() const;
  Tile next_to_patrol(Tile here);
  int32_t move_towards_goal(const Creature& self, const AnglerPercept& seen) const;
  void change_to(int32_t move);

  Config config_;
  bots::Skill skill_;
  bots::Reaction<AnglerPercept> reaction_;
  bots::Mistakes mistakes_;
  Random random_;
  bots::MapMemory map_;
  maze::Grid<Trap> traps_;
  maze::Flood from_self_, from_fish_;
  std::optional<Scent> scent_;
  std::optional<Tile> patrol_, ambush_;
  maze::Path way_;
  /// Its guess at the string: the splashes that it has felt since the board last changed.
  int32_t splashes_ = 0;
  int32_t eggs_gone_ = 0;
  /// How long it has gone without the fish coming nearer to its ambush, and how near that has been, in steps.
  Ticks waited_ = 0;
  int32_t nearest_ = 0;
  /// Until it will lay another.
  Ticks restless_ = 0;
  int32_t move_ = 0;
  Ticks clock_ = 0;
  Ticks committed_ = 0;
};

}  // namespace clew::deep
