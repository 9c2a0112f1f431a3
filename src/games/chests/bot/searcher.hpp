// A bot with a person's limits, for one level: it explores, opens what it takes for new, and makes for the exit.
#pragma once

#include "bots/reaction.hpp"
#include "games/chests/bot/recollection.hpp"
#include "games/chests/rules/landmarks.hpp"
#include "sim/input.hpp"

namespace clew::chests {

class Searcher {
 public:
  Searcher(bots::Skill skill, const Config& config, const State& state);

  /// While it `wants_more`, it opens chests even with the key in hand.
  sim::Input decide(const Config& config, const State& state, bool wants_more, bots::Mistakes& mistakes);

 private:
  bool is_goal(Tile tile) const;
  maze::Path plan(Tile here);
  maze::Path way_towards_exit(Tile here);
  maze::Path way_at_random(Tile here);
  void hesitate_or_stray(Tile here, bots::Mistakes& mistakes);

  bots::Skill skill_;
  /// The world's, for the percept. Decisions never read it.
  std::vector<Landmark> landmarks_;
  bots::Reaction<Percept> reaction_;
  Recollection recollection_;
  Random whim_;
  /// Junctions passed since it last opened a chest or struck out at random.
  int32_t fruitless_ = 0;
  std::optional<Tile> last_block_;
  /// From the bot's block to its goal.
  maze::Path way_;
  bool straying_ = false;
  bool is_leaving_ = false;
  Ticks waiting_ = 0;
};

}  // namespace clew::chests
