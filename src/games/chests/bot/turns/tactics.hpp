// Where a bot of Turn About goes next, from what it remembers and what the screen says.
#pragma once

#include "games/chests/bot/recollection.hpp"
#include "games/chests/bot/turns/duellist.hpp"

namespace clew::chests {

struct Standing {
  /// How far there is still time to walk: in all, and to a chest that will still open.
  int32_t blocks_left = 0, blocks_to_search = 0;
  bool has_opened = false;
  bool has_key = false;
  bool exit_is_open = false;
  bool exit_would_win = false;
};

/// From `here` to a chest, the exit, somewhere unexplored, or a bad place to be handed the body in.
maze::Path way_in_turn(Recollection& recollection, Tile here, const Standing& standing, Parting parting);

}  // namespace clew::chests
