// What a bot remembers of a level, and how it comes to forget that it opened a chest.
#pragma once

#include <map>
#include <set>

#include "bots/map_memory.hpp"
#include "bots/mistakes.hpp"
#include "games/chests/bot/percept.hpp"

namespace clew::chests {

/// A chest is remembered by the junction that led to it. When it comes back into sight:
///
/// |                    | with a landmark | with none                      |
/// | still in mind      | known           | known, but for a wrong move    |
/// | dropped from mind  | known, 1 in 2   | taken for a new one            |
class Recollection {
 public:
  Recollection(bots::Skill skill, int32_t width, int32_t height, Random random);

  /// In a generated maze, passages join blocks whose x and y are both odd, and only those can be dead ends. A drawn one
  /// may have anything anywhere.
  void expect_any_shape() { is_drawn_ = true; }
  bool may_be_dead_end(Tile tile) const { return is_drawn_ || (tile.x % 2 == 1 && tile.y % 2 == 1); }
  bool may_be_open(Tile tile) const { return is_drawn_ || tile.x % 2 == 1 || tile.y % 2 == 1; }

  void take_in(const Percept& seen, bots::Mistakes& mistakes);
  void note_opened(Tile chest);
  /// It is then known for as long as the mark lasts.
  void note_chalked(Tile chest) { chalked_.insert(chest); }
  /// Whether it is near any chest that was opened, which is remembered even when that chest is not.
  bool might_have_opened(Tile chest) const;
  bool has_landmark_behind() const { return landmark_behind_; }
  /// Another way on from `here` than the `meant` one, if there is any.
  Tile wrong_turn(Tile here, Tile meant, bots::Mistakes& mistakes) const;

  bots::MapMemory& map() { return map_; }
  const bots::MapMemory& map() const { return map_; }
  bool is_junction(Tile tile) const;
  bool is_chest(Tile tile) const { return looks_.at_or(tile, Look::wall) == Look::chest; }
  bool seems_unopened(Tile tile) const { return is_chest(tile) && !opened_.contains(tile); }
  /// Somewhere to see more from.
  bool is_unexplored(Tile tile) const { return map_.is_frontier(tile) && looks_[tile] == Look::floor; }
  /// Roughly where it lies stays in mind after the way there has gone.
  std::optional<Tile> exit() const { return exit_; }

 private:
  struct Opened {
    bool landmark;
    /// How many junctions had been passed when it was last in sight.
    int32_t last_seen;
  };

  void recognise(Tile chest, bots::Mistakes& mistakes);

  bots::MapMemory map_;
  maze::Grid<Look> looks_;
  std::map<Tile, Opened> opened_;
  std::set<Tile> chalked_;
  std::vector<Tile> haunts_;
  std::optional<Tile> exit_;
  int32_t junctions_passed_ = 0;
  bool landmark_behind_ = false;
  bool is_drawn_ = false;
  Random random_;
};

}  // namespace clew::chests
