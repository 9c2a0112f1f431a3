// A bot with a person's limits, for one level of Riddles: it follows the clues, doubles what it dares, and leaves.
#pragma once

#include "bots/reaction.hpp"
#include "games/chests/bot/habits.hpp"
#include "games/chests/bot/hunches.hpp"
#include "games/chests/rules/landmarks.hpp"
#include "sim/input.hpp"

namespace clew::chests {

class Reasoner {
 public:
  Reasoner(const Habits& habits, const Config& config, const State& state);

  sim::Input decide(const Config& config, const State& state, bots::Mistakes& mistakes);
  void set_greed(Greed greed) { habits_.greed = greed; }

 private:
  void look_about(const State& state, bool arrived, bots::Mistakes& mistakes);
  void read_clues(const Config& config, const State& state, bots::Mistakes& mistakes);
  void plan(const Config& config, const State& state);
  std::optional<Tile> likeliest_key() const;
  std::optional<Tile> treasure_or_exit(const Config& config, const State& state) const;
  bool lens_rules_out(const Config& config, const State& state, Tile chest) const;
  sim::Input try_chest(const Config& config, const State& state, Tile chest);

  Habits habits_;
  /// The world's, for what the player is shown of them.
  std::vector<Landmark> landmarks_;
  Tile true_exit_;
  maze::Distances thread_;

  bots::Reaction<Percept> reaction_;
  Recollection recollection_;
  SeenQuarters seen_{};
  std::vector<Belief> beliefs_;
  size_t clues_read_ = 0;
  /// Chests that the lens has ruled out.
  std::vector<Tile> passed_over_;
  std::optional<Tile> exit_;

  /// From the bot's block, over the maze as it is imagined.
  maze::Flood flood_;
  std::optional<Tile> goal_;
  maze::Path way_;
  bool has_news_ = true;
  bool straying_ = false;
  std::optional<Tile> last_block_;
  /// The chest that it has just knocked on, and the one that it means to chalk.
  std::optional<Tile> knocked_, to_chalk_;
  Ticks waiting_ = 0;
};

}  // namespace clew::chests
