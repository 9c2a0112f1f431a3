// The thread that unwinds from the key, and runs along the floor to the exit.
#pragma once

#include "games/chests/view/look.hpp"
#include "maze/distances.hpp"

namespace clew::chests {

class GoldenThread {
 public:
  GoldenThread(const maze::Walls& walls, Tile exit) : to_exit_(maze::distances_from(walls, exit)) {}

  /// The heading in which it leads from there.
  float heading_from(Vec2 place, Tile block) const;
  /// `age` is the seconds for which it has been unwinding.
  void add_to(render::Scene& scene, render::Art& art, Tile from, float age) const;

 private:
  /// The exit is its own next block.
  Tile after(Tile block) const;

  maze::Distances to_exit_;
};

}  // namespace clew::chests
