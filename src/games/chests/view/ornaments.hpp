// What breaks up a long walk between junctions. They are all alike, and so are no landmarks.
#pragma once

#include "games/chests/view/masonry.hpp"

namespace clew::chests {

/// Each names its model.
CLEW_ENUM(OrnamentKind, sconce, grate, rat)

struct Ornament {
  Tile at;
  OrnamentKind kind = OrnamentKind::sconce;
  Direction facing = Direction::north;
};

/// Sconces at bends, and grates and rats in straight passages.
std::vector<Ornament> place_ornaments(const Masonry& masonry);

}  // namespace clew::chests
