// The prints that he leaves, by which a player with no map can tell a new way from one already walked.
#pragma once

#include "games/knight/view/look.hpp"

namespace clew::knight {

class Footprints {
 public:
  /// Once a tick.
  void observe(const Sight& sight);
  void add_to(render::Scene& scene, render::Art& art, const Sight& sight) const;

 private:
  struct Print {
    Tile tile;
    float heading;
  };

  /// The latest on each tile.
  std::vector<Print> prints_;
};

}  // namespace clew::knight
