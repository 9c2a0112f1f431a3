// Chooses where a bot goes: to an egg, to the unknown, home, or away from a hunter.
#pragma once

#include <vector>

#include "games/deep/bot/knowledge.hpp"

namespace clew::deep {

/// `lengthen` gathers, and goes round the anemone, where its string would hatch. `home` takes only the eggs on its way,
/// and `rush_home` no longer goes round hunters.
enum class Errand : uint8_t { gather, lengthen, home, rush_home };

/// What a bot knows of itself and can read off the screen's edge.
struct Situation {
  Fish fish;
  Fixed hunter_speed;
  bool wants_healing = false;
  /// It has waited long for a safe way to an egg, and will take a risky one.
  bool impatient = false;
  /// The share of its usual speed that it has.
  Fixed pace = 1_fx;
  Errand errand = Errand::gather;
};

/// The middles of the blocks on the way, from the fish's own; the last is the goal itself.
using Route = std::vector<Point>;

class Navigator {
 public:
  Route plan(const Tuning& tuning, const Knowledge& known, const Situation& now);
  /// By the ways that the last plan thought safe.
  std::optional<int32_t> steps_to(Tile tile) const;

 private:
  void find_hunters(const Tuning& tuning, const Knowledge& known);
  void find_dead_ends(const Knowledge& known);
  /// Whether the fish can be at `tile` after `steps` with time to spare.
  bool is_ahead(Tile tile, int32_t steps) const;
  bool can_get_out(Tile tile) const;
  Tile refuge(const Knowledge& known) const;

  struct DeadEnd {
    int32_t depth = 0;
    Tile mouth;
  };

  maze::Flood from_fish_;
  maze::Flood from_hunters_;
  bool hunted_ = false;
  /// The blocks that a hunter swims while the fish swims one.
  Fixed hunter_ratio_;
  maze::Grid<DeadEnd> dead_ends_;
};

}  // namespace clew::deep
